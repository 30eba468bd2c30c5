import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Runs a Java program many times with different switches on. {@code mod.rs} has the protocol.
 *
 * <p>A thread cannot be stopped from outside, so a run is limited in ticks, which every loop and
 * method makes.
 */
public final class DolligiScreen {
    public static final boolean[] ON = new boolean[1 << 16];
    private static final int[] REACHED = new int[1 << 15];
    private static final int TICKS_PER_MICROSECOND = 5;
    private static final int PRICE_OF_RUN = 200;
    private static final int PRICE_OF_LOADING = 1000;
    private static final int PRICE_OF_WARMING_UP = 300_000;
    private static final int TICKS_FOR_A_PRICE_OF_ONE = 15;
    private static final int SLACK = 3;
    private static final int MOST_SHOWN = 4000;
    private static long ticksLeft;
    private static long spent;
    private static DolligiLoader loader;

    /** These end a run. They are errors, so that few programs catch them. */
    private static final Error HANG = new Error();
    private static final Error DONE = new Error();

    private static final class Step {
        private final int limit;
        private final int mostFailures;
        private final byte[] input;
        private final byte[] answer;

        Step(InputStream orders) throws IOException {
            limit = nextNumber(orders);
            mostFailures = nextNumber(orders);
            input = new byte[nextNumber(orders)];
            answer = new byte[nextNumber(orders)];
            new DataInputStream(orders).readFully(input);
            new DataInputStream(orders).readFully(answer);
        }
    }

    private DolligiScreen() {}

    public static boolean at(int site, int unit) {
        REACHED[site % REACHED.length]++;
        return !ON[unit];
    }

    public static void tick() {
        if (--ticksLeft < 0) {
            throw HANG;
        }
    }

    public static void exit(int code) {
        throw code == 0 ? DONE : new Error();
    }

    /** Makes a statement of an expression. */
    public static void use(Object value) {}

    /** Reads up to the space or line break after the number. Gives -1 at the end. */
    private static int nextNumber(InputStream orders) throws IOException {
        int number = -1;
        for (int next = orders.read(); next >= '0' || next >= 0 && number < 0; next = orders.read()) {
            number = next < '0' ? -1 : Math.max(number, 0) * 10 + next - '0';
        }
        return number;
    }

    /** Gives how the run ended. */
    private static String run(String mainClass) {
        try {
            if (loader == null || !loader.isReusable()) {
                loader = new DolligiLoader(mainClass);
                spent += PRICE_OF_LOADING;
            }
            loader.runMain();
            return "done";
        } catch (InvocationTargetException thrown) {
            return thrown.getCause() == HANG ? "hang" : thrown.getCause() == DONE ? "done" : "crash";
        } catch (ReflectiveOperationException | Error thrown) {
            return "crash";
        }
    }

    /** Leaves out the spaces that end lines and the blank lines that end the text. */
    private static byte[] trimmed(byte[] text) {
        int kept = 0;
        for (byte letter : text) {
            while (letter == '\n' && kept > 0 && text[kept - 1] != '\n' && (text[kept - 1] & 255) <= ' ') {
                kept--;
            }
            text[kept++] = letter;
        }
        while (kept > 0 && (text[kept - 1] & 255) <= ' ') {
            kept--;
        }
        return Arrays.copyOf(text, kept);
    }

    /** Tells how the run ended in {@code report}, and gives it. */
    private static String tryStep(String mainClass, Step step, StringBuilder report) throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(step.input));
        System.setOut(new PrintStream(printed, false, "UTF-8"));
        System.setErr(new PrintStream(new ByteArrayOutputStream(), false, "UTF-8"));
        long ticks = step.limit * 1000L * TICKS_PER_MICROSECOND;
        ticksLeft = ticks;
        String ending = run(mainClass);
        String shown = "";
        if (ending.equals("done")) {
            byte[] output = trimmed(printed.toByteArray());
            ending = Arrays.equals(output, step.answer) ? "pass" : "wrong";
            int length = ending.equals("pass") ? 0 : Math.min(output.length, MOST_SHOWN);
            shown = new String(output, 0, length, StandardCharsets.UTF_8).replace('\n', '\u001f');
        }
        spent += PRICE_OF_RUN + step.input.length + (ticks - ticksLeft) / TICKS_FOR_A_PRICE_OF_ONE;
        long micros = (ticks - ticksLeft) / TICKS_PER_MICROSECOND;
        report.append(ending).append(' ').append(micros).append(' ').append(shown).append('\n');
        return ending;
    }

    private static void reportSites(StringBuilder report) {
        report.append("sites");
        for (int site = 0; site < REACHED.length; site++) {
            if (REACHED[site] > 0) {
                report.append(' ').append(site).append(':').append(REACHED[site]);
            }
        }
        report.append('\n');
        Arrays.fill(REACHED, 0);
    }

    /** In microseconds. */
    private static long cpu() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1000;
    }

    public static void main(String[] arguments) throws IOException {
        InputStream orders = System.in;
        PrintStream reports = System.out;
        long budget = nextNumber(orders) * 1000L;
        long mostTime = nextNumber(orders) * 1000L;
        int mostHangs = nextNumber(orders);
        boolean countsSites = nextNumber(orders) == 1;
        Step[] steps = new Step[nextNumber(orders)];
        for (int at = 0; at < steps.length; at++) {
            steps[at] = new Step(orders);
        }
        for (int count = nextNumber(orders); count >= 0; count = nextNumber(orders)) {
            Arrays.fill(ON, false);
            for (int at = 0; at < count; at++) {
                ON[nextNumber(orders)] = true;
            }
            StringBuilder report = new StringBuilder();
            long before = spent;
            long lastStop = cpu() + SLACK * mostTime;
            int failures = 0;
            int hangs = 0;
            for (Step step : steps) {
                String ending = tryStep(arguments[0], step, report);
                failures += ending.equals("pass") ? 0 : 1;
                hangs += ending.equals("hang") ? 1 : 0;
                if (countsSites) {
                    reportSites(report);
                }
                if (failures > step.mostFailures || hangs > mostHangs || spent - before > mostTime || cpu() > lastStop) {
                    break;
                }
            }
            reports.print(report.append("end ").append(spent - before).append('\n'));
            reports.flush();
            if (spent > budget || cpu() > SLACK * (budget + PRICE_OF_WARMING_UP)) {
                break;
            }
        }
        Runtime.getRuntime().halt(0);
    }
}
