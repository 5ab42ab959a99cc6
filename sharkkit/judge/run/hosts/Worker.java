package sharkkit;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.Arrays;

/**
 * Runs a program many times in one JVM, with a new class loader, and so new statics, each time.
 *
 * <pre>
 * Worker CLASSES MAIN serve           once for each byte of standard input: see worker.py
 * Worker CLASSES MAIN busy SECONDS    keep writing "Timeout", and then its stacks, to .stacks
 * </pre>
 */
public class Worker extends URLClassLoader implements Runnable {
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

    static Thread start(long stack) throws IOException {
        Thread thread = new Thread(null, new Worker(), "main", stack);
        thread.start();
        return thread;
    }

    /** Its parent knows only the JDK, since the class path holds the program's classes too. */
    Worker() throws IOException {
        super(new URL[] {new File(classes).toURI().toURL()}, getSystemClassLoader().getParent());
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
        return name.equals(Worker.class.getName()) ? Worker.class : super.findClass(name);
    }

    /** The program's copy calls this for System.exit, even when it runs alone. */
    public static void exit(int code) {
        if (classes == null) System.exit(code);
        failed = code != 0;
        exited = true;
        System.out.close();
        System.err.close();
        throw new Error(); // only to unwind the program
    }
}
