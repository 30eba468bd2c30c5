import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * A server that runs a program many times in one JVM. Each run loads the program's classes anew, so
 * its static fields start as they do in a new process.
 *
 * <p>The program is held to the parts of the JDK that keep nothing from one run to the next. If it
 * reaches for any other, the server says that it is unsure, and the judge uses fresh processes.
 *
 * <p>The arguments are the main class, the input file, the output file and the size of the stack.
 */
public final class DolligiServer implements Runnable {
    private static final List<String> SAFE_PACKAGES = words(
            "java.awt.geom java.io java.lang java.lang.invoke java.lang.runtime java.math "
            + "java.nio.charset java.text java.util java.util.function java.util.regex "
            + "java.util.stream");

    /** These reach threads, descriptors, settings of the whole JVM, or its stack and heap. */
    private static final List<String> UNSAFE_CLASSES = words(
            "ClassLoader Console FileDescriptor IO Locale OutOfMemoryError ProcessBuilder "
            + "ProcessHandle Runtime StackOverflowError StackTraceElement StackWalker System "
            + "Thread ThreadGroup TimeZone Timer VirtualMachineError");

    /** Methods and paths by which a safe class reaches threads or descriptors. */
    private static final List<String> UNSAFE_WORDS = words("parallel finalize /dev/ /proc/");

    private static final PrintStream REPLIES = System.out;
    private static final LinkedBlockingQueue<Integer> EXIT_CODES = new LinkedBlockingQueue<>();
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();
    private static String mainClass;

    public static void main(String[] arguments) throws Exception {
        mainClass = arguments[0];
        String inputPath = arguments[1];
        RandomAccessFile outputFile = new RandomAccessFile(arguments[2], "rw");
        long stackSize = Long.parseLong(arguments[3]);
        OutputStream outputSink = new FileOutputStream(outputFile.getFD());
        OutputStream errorSink = new FileOutputStream(FileDescriptor.err);

        REPLIES.println("ready");
        while (System.in.read() >= 0) {
            outputFile.seek(0);
            Buffer output = new Buffer(outputSink);
            try (InputStream input = new FileInputStream(inputPath)) {
                StandIn.in = new BufferedInputStream(input);
                StandIn.out = new PrintStream(output, true, "UTF-8");
                StandIn.err = new PrintStream(new Buffer(errorSink), true, "UTF-8");
                System.setErr(StandIn.err);
                new Thread(null, new DolligiServer(), "main", stackSize).start();
                int code = EXIT_CODES.take();
                if (output.hasUnflushedBytes()) {
                    // How many of them a real System.out loses depends on the JDK.
                    giveUp();
                }
                REPLIES.println(code);
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** Does for one run what the java command does. */
    @Override
    public void run() {
        try {
            Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
                giveUp();
            }
            main.setAccessible(true);
            try {
                main.invoke(null, (Object) new String[0]);
                EXIT_CODES.add(0);
            } catch (InvocationTargetException wrapper) {
                if (wrapper.getCause() instanceof Error) {
                    // The stack and the heap are not those of a new JVM, and StandIn lacks members.
                    giveUp();
                }
                System.err.print("Exception in thread \"main\" ");
                wrapper.getCause().printStackTrace();
                EXIT_CODES.add(1);
            }
        } catch (Throwable trouble) {
            giveUp();
        }
    }

    private static void giveUp() {
        REPLIES.println("unsure");
        Runtime.getRuntime().halt(0);
    }

    private static List<String> words(String text) {
        return Arrays.asList(text.split(" "));
    }

    /** What the program gets in place of {@link System}. It has only the harmless members. */
    public static final class StandIn {
        public static InputStream in;
        public static PrintStream out;
        public static PrintStream err;

        public static void exit(int code) {
            EXIT_CODES.add(code);
            // An exception would run the program's finally blocks, which a real exit does not.
            while (true) {
                LockSupport.park();
            }
        }

        public static void setIn(InputStream stream) {
            in = stream;
        }

        public static void setOut(PrintStream stream) {
            out = stream;
        }

        public static void arraycopy(Object from, int start, Object to, int at, int length) {
            System.arraycopy(from, start, to, at, length);
        }

        public static long currentTimeMillis() {
            return System.currentTimeMillis();
        }

        public static long nanoTime() {
            return System.nanoTime();
        }

        public static String lineSeparator() {
            return System.lineSeparator();
        }

        public static String getProperty(String name) {
            return System.getProperty(name);
        }
    }

    /** Loads the program's classes from the current folder, and guards the way to all others. */
    private static final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.equals(StandIn.class.getName())) {
                return StandIn.class;
            }
            if (name.startsWith("java.")) {
                if (!isSafe(name)) {
                    giveUp();
                }
                return Class.forName(name, false, null);
            }
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            if (!CLASS_FILES.containsKey(name)) {
                CLASS_FILES.put(name, readClassFile(name));
            }
            byte[] bytes = CLASS_FILES.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }

        private static boolean isSafe(String name) {
            int dot = name.lastIndexOf('.');
            return name.equals("java.awt.Point")
                    || SAFE_PACKAGES.contains(name.substring(0, dot))
                            && !UNSAFE_CLASSES.contains(name.substring(dot + 1));
        }

        private static byte[] readClassFile(String name) {
            // In this encoding each byte is one character, so the file can be searched as text.
            String text = "";
            try {
                byte[] bytes = Files.readAllBytes(Paths.get(name.replace('.', '/').concat(".class")));
                text = new String(bytes, StandardCharsets.ISO_8859_1);
            } catch (IOException missing) {
                giveUp();
            }
            for (String word : UNSAFE_WORDS) {
                if (text.contains(word)) {
                    giveUp();
                }
            }
            return text.replace(constant("java/lang/System"), constant(StandIn.class.getName()))
                    .getBytes(StandardCharsets.ISO_8859_1);
        }

        /** A name as a class file holds it: the tag 1, its length in two bytes, and its letters. */
        private static String constant(String name) {
            return new String(new char[] {1, 0, (char) name.length()}).concat(name);
        }
    }

    /** The buffer under a standard stream. Closing it leaves the file open for the next run. */
    private static final class Buffer extends BufferedOutputStream {
        Buffer(OutputStream file) {
            super(file);
        }

        boolean hasUnflushedBytes() {
            return count > 0;
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
