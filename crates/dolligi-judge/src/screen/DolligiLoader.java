import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Starts a program afresh without loading it again, so that the JVM can go on compiling it.
 *
 * <p>The main class's static initialiser becomes a plain method, which each run calls. Chapter 4 of
 * the JVM specification has the format of a class file.
 */
final class DolligiLoader extends ClassLoader {
    private static final String INITIALISER = "<clinit>";
    private static final String RENAMED = "dolligi_";

    /** The length of each kind of constant, by its tag. A text has its own. */
    private static final int[] LENGTHS = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4};

    private static final Map<String, byte[]> FILES = new HashMap<>();
    private final String mainClass;
    private final List<Class<?>> others = new ArrayList<>();

    DolligiLoader(String mainClass) {
        this.mainClass = mainClass;
    }

    void runMain() throws ReflectiveOperationException {
        Class<?> main = loadClass(mainClass);
        for (Field field : main.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
            }
        }
        for (Method method : main.getDeclaredMethods()) {
            if (method.getName().equals(RENAMED)) {
                method.setAccessible(true);
                method.invoke(null);
            }
        }
        Method start = main.getMethod("main", String[].class);
        start.setAccessible(true);
        start.invoke(null, (Object) new String[0]);
    }

    /** Whether no other class can hold anything from the last run. */
    boolean isReusable() {
        for (Class<?> other : others) {
            for (Field field : other.getDeclaredFields()) {
                boolean isConstant = Modifier.isFinal(field.getModifiers())
                        && (field.getType().isPrimitive() || field.isSynthetic() || field.isEnumConstant());
                if (Modifier.isStatic(field.getModifiers()) && !isConstant) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Defines the program's classes itself, and leaves all others to its parent. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.contains(".") || name.startsWith("DolligiScreen")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            if (!FILES.containsKey(name)) {
                byte[] code = Files.readAllBytes(Paths.get(name.concat(".class")));
                FILES.put(name, name.equals(mainClass) ? restartable(code) : code);
            }
        } catch (IOException cause) {
            throw new ClassNotFoundException(name, cause);
        }
        loaded = defineClass(name, FILES.get(name), 0, FILES.get(name).length);
        if (!name.equals(mainClass)) {
            others.add(loaded);
        }
        return loaded;
    }

    /** Renames the initialiser, and lets it set the fields that were final. */
    private static byte[] restartable(byte[] code) {
        ByteBuffer file = ByteBuffer.wrap(code);
        int at = 10;
        for (int left = file.getChar(8) - 1; left > 0; left--) {
            int tag = code[at++];
            int length = tag == 1 ? 2 + file.getChar(at) : LENGTHS[tag];
            if (tag == 1 && new String(code, at + 2, length - 2, StandardCharsets.UTF_8).equals(INITIALISER)) {
                System.arraycopy(RENAMED.getBytes(StandardCharsets.UTF_8), 0, code, at + 2, length - 2);
            }
            // A long or a double takes two places.
            left -= tag == 5 || tag == 6 ? 1 : 0;
            at += length;
        }
        at += 10 + 2 * file.getChar(at + 6);
        for (int fields = file.getChar(at - 2); fields > 0; fields--) {
            file.putChar(at, (char) (file.getChar(at) & ~Modifier.FINAL));
            at += 8;
            for (int attributes = file.getChar(at - 2); attributes > 0; attributes--) {
                at += 6 + file.getInt(at + 2);
            }
        }
        return code;
    }
}
