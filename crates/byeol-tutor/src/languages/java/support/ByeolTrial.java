import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Runs many variants of Main in one JVM. hints/search/protocol.rs has the format. */
public final class ByeolTrial {
    /** What loading the classes again costs, in steps. */
    private static final long RELOAD_STEPS = 4_000;
    private static final int CELLS_PER_STEP = 32;
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();

    public static final boolean[] ON = new boolean[1 << 16];
    private static long steps;
    private static long maxSteps;

    private ByeolTrial() {}

    /** An error, so that no `catch (Exception e)` holds it up. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop(String ending) {
            super(ending, null, false, false);
        }
    }

    private static final class Output extends ByteArrayOutputStream {
        @Override
        public void write(byte[] bytes, int start, int length) {
            super.write(bytes, start, (int) Math.min(length, Math.max(maxSteps - count, 0)));
            if (count >= maxSteps) {
                throw new Stop("endless");
            }
        }
    }

    /** Static fields start afresh only in classes that are loaded afresh. */
    private static final class Fresh extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("ByeolTrial") || name.contains(".")) {
                return super.loadClass(name, resolve);
            }
            Class<?> known = findLoadedClass(name);
            byte[] file = CLASS_FILES.computeIfAbsent(name, ByeolTrial::readClass);
            return known != null ? known : defineClass(name, file, 0, file.length);
        }
    }

    public static void tick() {
        if (++steps > maxSteps) {
            throw new Stop("endless");
        }
    }

    /** One call can make a huge text, so its length counts as steps too. */
    public static int cells(int count) {
        steps += Math.max(count, 0) / CELLS_PER_STEP;
        tick();
        return count;
    }

    public static void exit(int status) {
        throw new Stop(status == 0 ? "done" : "error");
    }

    /** Turns a choice between two updates into a statement. */
    public static void use(double value) {}

    private static byte[] readClass(String name) {
        try {
            return Files.readAllBytes(Paths.get(name + ".class"));
        } catch (IOException error) {
            throw new NoClassDefFoundError(name);
        }
    }

    private static String run(Class<?> main) {
        try {
            Method start = main.getMethod("main", String[].class);
            start.setAccessible(true);
            start.invoke(null, (Object) new String[0]);
            return "done";
        } catch (InvocationTargetException error) {
            return error.getCause() instanceof Stop ? error.getCause().getMessage() : "error";
        } catch (ReflectiveOperationException | Error error) {
            return "error";
        }
    }

    public static void main(String[] arguments) throws Exception {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        for (int count; (count = System.in.read(buffer)) > 0; ) {
            all.write(buffer, 0, count);
        }
        String batch = all.toString("ISO-8859-1");
        int start = batch.indexOf('\n') + 1;
        String[] header = batch.substring(0, start).trim().split(" ");
        maxSteps = Long.parseLong(header[1]);
        int end = start + Integer.parseInt(header[2]);
        byte[] input = batch.substring(end).getBytes(StandardCharsets.ISO_8859_1);

        Class<?> main = new Fresh().loadClass("Main");
        boolean hasState = false;
        for (Field field : main.getDeclaredFields()) {
            hasState |= Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
        }
        PrintStream results = System.out;
        for (String variant : batch.substring(start, end - 1).split("\036", -1)) {
            Arrays.fill(ON, false);
            for (String number : variant.split(" ")) {
                if (!number.isEmpty()) {
                    ON[Integer.parseInt(number)] = true;
                }
            }
            ByteArrayOutputStream output = new Output();
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(output, false, "UTF-8"));
            steps = 0;
            String ending = run(hasState ? new Fresh().loadClass("Main") : main);
            results.write(output.toByteArray(), 0, output.size());
            results.print("\n\036byeol " + (steps + (hasState ? RELOAD_STEPS : 0)) + " " + ending + "\n");
            results.flush();
        }
        Runtime.getRuntime().halt(0);
    }
}
