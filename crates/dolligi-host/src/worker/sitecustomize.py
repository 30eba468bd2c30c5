"""A server that forks one Python for each test.

Python imports this module by itself, just before it runs the learner's script. The server stays
inside that import for good, and each child returns from it. So the interpreter runs the script and
shuts down as it always does, with the same recursion depth, tracebacks, flushing and exit codes.
"""

import atexit
import gc
import os
import sys


def remove_traces() -> None:
    """Takes this folder off the import path, and runs the module that this one hides, if any."""
    folder, _, others = os.environ.pop("PYTHONPATH").partition(os.pathsep)
    if others:
        os.environ["PYTHONPATH"] = others
    sys.path[:] = [entry for entry in sys.path if entry != folder]
    this_module = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = this_module


def skip_teardown_of_loaded_modules() -> None:
    """Spares each child the taking apart of the server's modules, which is most of its cost.

    Python takes apart the modules in sys.modules when it shuts down. Those of the script still go,
    so its files are flushed and its finalizers run.
    """
    needed = ("__main__", "builtins", "sys")
    loaded = {name: module for name, module in sys.modules.items() if name not in needed}
    # A list that holds itself is never freed, once the collector is told to pass it by.
    kept: list[object] = [loaded]
    kept.append(kept)

    def hide() -> None:
        for name in loaded:
            sys.modules.pop(name, None)

    atexit.register(hide)


def serve() -> None:
    """Returns only in a child, which is then to run the script."""
    for name in os.environ.pop("DOLLIGI_IMPORTS").split():
        __import__(name)
    requests = os.dup(0)
    replies = os.dup(1)
    for descriptor, variable in enumerate(["DOLLIGI_INPUT", "DOLLIGI_OUTPUT"]):
        stream = os.open(os.environ.pop(variable), os.O_RDWR)
        os.dup2(stream, descriptor)
        os.close(stream)
    if hasattr(gc, "freeze"):
        # A child's collector would otherwise write to every object, and so copy every page.
        skip_teardown_of_loaded_modules()
        gc.freeze()

    os.write(replies, b"ready\n")
    while os.read(requests, 1):
        os.lseek(0, 0, os.SEEK_SET)
        os.lseek(1, 0, os.SEEK_SET)
        child = os.fork()
        if child == 0:
            os.close(requests)
            os.close(replies)
            return
        _, status = os.waitpid(child, 0)
        reply = str(os.WEXITSTATUS(status)) if os.WIFEXITED(status) else "unsure"
        os.write(replies, f"{reply}\n".encode())
    os._exit(0)


remove_traces()
serve()
