package shark;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.Arrays;

/**
 * Runs a program many times in one JVM, with a new class loader, and so new statics, each time.
 *
 * <pre>
 * Worker CLASSES MAIN serve           once for each byte of standard input: see worker.py
 * Worker CLASSES MAIN busy SECONDS    keep writing "Timeout", and then its stacks, to .stacks
 * </pre>
 */
public class Worker extends ClassLoader implements Runnable {
    static final long STACK = 16 << 20; // small, so that endless recursion ends at once
    static String classes, mainClass;
    static volatile boolean failed, exited;

    public static void main(String[] args) throws Exception {
        classes = args[0];
        mainClass = args[1];
        if (args[2].equals("serve")) serve(System.in, System.err);
        else sample(Double.parseDouble(args[3]));
        Runtime.getRuntime().halt(0);
    }

    static void serve(InputStream requests, PrintStream replies) throws Exception {
        while (requests.read() >= 0) {
            try (InputStream in = new BufferedInputStream(new FileInputStream(".stdin"));
                    PrintStream out = new PrintStream(new FileOutputStream(".stdout"));
                    PrintStream err = new PrintStream(new FileOutputStream(".stderr"))) {
                System.setIn(in);
                System.setOut(out);
                System.setErr(err);
                failed = exited = false;
                start(STACK).join();
                for (Thread thread : Thread.getAllStackTraces().keySet()) {
                    if (!thread.isDaemon() && thread != Thread.currentThread()) thread.join();
                }
            }
            replies.write(failed ? 1 : 0);
            replies.flush();
        }
    }

    static void sample(double seconds) throws Exception {
        PrintStream stacks = new PrintStream(".stacks");
        start(0);
        for (int i = 0; i < seconds * 200; i++) {
            Thread.sleep(5);
            stacks.println("Timeout" + Arrays.deepToString(Thread.getAllStackTraces().values().toArray()));
        }
    }

    static Thread start(long stack) {
        Sys.in = System.in;
        Sys.out = System.out;
        Sys.err = System.err;
        Thread thread = new Thread(null, new Worker(), "main", stack);
        thread.start();
        return thread;
    }

    /** Its parent knows only the JDK, since the class path holds the program's classes too. */
    Worker() {
        super(getSystemClassLoader().getParent());
    }

    @Override
    public void run() {
        try {
            Method method = loadClass(mainClass).getMethod("main", String[].class);
            method.setAccessible(true);
            method.invoke(null, (Object) new String[0]);
        } catch (Throwable error) {
            if (exited) return;
            failed = true;
            System.err.print("Exception in thread \"main\" ");
            (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Sys.class.getName())) return Sys.class;
        try {
            Path file = Paths.get(classes, name.replace('.', '/') + ".class");
            String code = new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1);
            if (code.contains("\0\4exit")) { // the two names are of one length, 16
                code = code.replace("\0\20java/lang/System", "\0\20shark/Worker$Sys");
            }
            return defineClass(name, code.getBytes(StandardCharsets.ISO_8859_1), 0, code.length());
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    /** Stands in for System where exit is called. A program that needs more fails, and runs alone. */
    public static class Sys {
        public static InputStream in;
        public static PrintStream out, err;

        public static void exit(int code) {
            failed = code != 0;
            exited = true;
            out.close();
            err.close();
            throw new Error(); // only to unwind the program
        }

        public static void arraycopy(Object from, int start, Object to, int at, int length) {
            System.arraycopy(from, start, to, at, length);
        }
    }
}
