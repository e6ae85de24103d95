import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a recorded program calls. instrument/probes/mod.rs has the functions, and record/events.rs the format. */
final class ByeolRecord {
    private static final int MAX_DEPTH = 400;
    private static final int MAX_TOLD = 10_000;

    private static final int[] SETTINGS = readSettings();
    private static final boolean STOPS = SETTINGS[1] == 1;
    private static final int DIVISOR = SETTINGS[2];
    private static final int BASE = SETTINGS[3];
    private static final int FIRST = SETTINGS[4];
    private static final String CODES = new String(SETTINGS, 5, SETTINGS.length - 5);
    private static final ArrayDeque<Integer> CALLERS = new ArrayDeque<>();
    private static int eventsLeft = SETTINGS[0];
    private static int steps;
    private static int current;

    private ByeolRecord() {}

    private static int[] readSettings() {
        StringBuilder line = new StringBuilder();
        try {
            for (int next; (next = System.in.read()) > '\n'; ) {
                line.append((char) next);
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        String[] words = line.toString().split(",");
        int[] numbers = new int[words.length];
        for (int at = 0; at < words.length; at++) {
            numbers[at] = Integer.parseInt(words[at]);
        }
        return numbers;
    }

    private static void tell(String event) {
        eventsLeft = CALLERS.size() > MAX_DEPTH ? 0 : eventsLeft - 1;
        System.out.print("\036" + (eventsLeft > 0 ? event : "!") + "\037");
        if (eventsLeft == 0 && STOPS) {
            System.out.flush();
            Runtime.getRuntime().halt(0);
        }
    }

    static boolean step(int site, long... values) {
        if (eventsLeft > 0) {
            current = ++steps;
            StringBuilder event = new StringBuilder("s").append(site);
            for (long value : values) {
                event.append(' ').append(value);
            }
            tell(event.toString());
        }
        return true;
    }

    static void enter(int site) {
        if (eventsLeft > 0) {
            CALLERS.push(current);
            tell("e" + site);
        }
    }

    static void leave() {
        if (eventsLeft > 0) {
            current = CALLERS.pop();
            tell("l");
        }
    }

    /** Null for what is no text, or too long a one. */
    private static String codesOf(Object value) {
        boolean isText = value instanceof CharSequence || value instanceof Character;
        String text = value instanceof char[] ? new String((char[]) value) : isText ? value.toString() : null;
        if (text == null || text.length() > MAX_TOLD) {
            return null;
        }
        StringBuilder codes = new StringBuilder();
        for (char cell : text.toCharArray()) {
            codes.append(codes.length() > 0 ? "," : "").append((int) cell);
        }
        return codes.toString();
    }

    private static String encoded(Object value) {
        if (value instanceof Boolean) {
            return (Boolean) value ? "t" : "f";
        }
        Object items = value instanceof Object[] ? Arrays.asList((Object[]) value) : value;
        if (!(items instanceof List)) {
            String codes = codesOf(value);
            return value instanceof Number ? value.toString() : codes == null ? "_" : "'" + codes;
        }
        StringBuilder rows = new StringBuilder();
        for (Object row : (List<?>) items) {
            String codes = codesOf(row);
            if (codes == null || rows.length() > 6 * MAX_TOLD) {
                return "_";
            }
            rows.append(rows.length() > 0 ? ";" : "[").append(codes);
        }
        return rows.length() > 0 ? rows.toString() : "_";
    }

    static <T> T note(int site, T value) {
        if (eventsLeft > 0) {
            tell("n" + site + " " + encoded(value));
        }
        return value;
    }

    static char ink(char cell) {
        int at = eventsLeft > 0 && current > 0 ? CODES.indexOf(cell) : -1;
        return at < 0 ? cell : (char) (FIRST + at * BASE + (current - 1) / DIVISOR % BASE);
    }

    static String ink(String text) {
        if (text == null || eventsLeft == 0) {
            return text;
        }
        char[] cells = text.toCharArray();
        for (int at = 0; at < cells.length; at++) {
            cells[at] = ink(cells[at]);
        }
        String inked = new String(cells);
        // A program may compare two texts with `==`.
        return inked.equals(text) ? text : inked;
    }

    /** In place, since others may hold the same array or list. */
    @SuppressWarnings("unchecked")
    static <T> T ink(T value) {
        boolean canChange = value instanceof String[] || value instanceof ArrayList;
        if (canChange) {
            List<Object> items = value instanceof List ? (List<Object>) value : Arrays.asList((Object[]) value);
            for (int at = 0; at < items.size(); at++) {
                if (items.get(at) instanceof String) {
                    items.set(at, ink((String) items.get(at)));
                }
            }
        }
        return value;
    }

    static String spell(Object value) {
        return ink(String.valueOf(value));
    }

    static char[] spell(char[] cells) {
        return cells;
    }

    static char plain(char cell) {
        int at = Math.floorDiv(cell - FIRST, BASE);
        return at >= 0 && at < CODES.length() ? CODES.charAt(at) : cell;
    }

    static <T> T plain(T value) {
        return value;
    }
}
