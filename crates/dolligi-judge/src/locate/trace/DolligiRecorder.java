/**
 * Logs each change to the tables of a program. `boards.rs` reads the log.
 * It is appended to the program, so it can import nothing.
 */
final class DolligiRecorder {
    private static final int SIDE = 18;
    private static final java.io.PrintStream LOG = openLog();
    private static final java.util.Map<String, String> TABLES = new java.util.HashMap<>();

    private DolligiRecorder() {}

    static synchronized void watch(int line, String key, Object table) {
        StringBuilder builder = new StringBuilder();
        for (Object row : start(table)) {
            for (Object cell : start(row)) {
                boolean isValue = cell instanceof Number || cell instanceof String;
                builder.append(isValue ? cell.toString().trim() : "_").append(',');
            }
            builder.append(';');
        }
        String text = builder.toString().replace('\n', '_');
        if (!text.equals(TABLES.put(key, text))) {
            // Joining strings with + would cost every run the start of its machinery.
            LOG.println(String.join(" ", Integer.toString(line), key, text));
        }
    }

    /** The first items of an array or a collection, and none of anything else. */
    private static java.util.List<Object> start(Object sequence) {
        java.util.List<Object> items = new java.util.ArrayList<>();
        if (sequence instanceof java.util.Collection) {
            java.util.Iterator<?> rest = ((java.util.Collection<?>) sequence).iterator();
            while (rest.hasNext() && items.size() < SIDE) {
                items.add(rest.next());
            }
        } else if (sequence != null && sequence.getClass().isArray()) {
            int length = java.lang.Math.min(java.lang.reflect.Array.getLength(sequence), SIDE);
            for (int index = 0; index < length; index++) {
                items.add(java.lang.reflect.Array.get(sequence, index));
            }
        }
        return items;
    }

    private static java.io.PrintStream openLog() {
        try {
            return new java.io.PrintStream("dolligi-trace.log", "UTF-8");
        } catch (java.io.IOException cause) {
            throw new java.io.UncheckedIOException(cause);
        }
    }
}
