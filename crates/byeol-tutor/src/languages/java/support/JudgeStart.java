import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts Main as Java 11 does. From Java 25 on, the launcher accepts other kinds of main too. */
final class JudgeStart {
    private JudgeStart() {}

    public static void main(String[] arguments) throws Throwable {
        Method main = null;
        try {
            main = Class.forName("Main", false, JudgeStart.class.getClassLoader()).getMethod("main", String[].class);
        } catch (ClassNotFoundException error) {
            refuse("Could not find or load main class Main");
        } catch (NoSuchMethodException error) {
            refuse("Main method not found in class Main");
        }
        if (!Modifier.isStatic(main.getModifiers())) {
            refuse("Main method is not static in class Main");
        }
        try {
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    private static void refuse(String reason) {
        System.err.println("Error: " + reason);
        System.exit(1);
    }
}
