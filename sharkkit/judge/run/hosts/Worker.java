package shark;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * Runs a program many times in one JVM, with a new class loader, and so new statics, each time.
 *
 * <pre>
 * Worker CLASSES MAIN serve           once for each line of standard input: see worker.py
 * Worker CLASSES MAIN busy SECONDS    write the number of its busiest line to the file .busy
 * </pre>
 */
public class Worker {
    static final long STACK = 16 << 20; // small, so that endless recursion ends at once
    static volatile int status;
    static volatile boolean exited;

    public static void main(String[] args) throws Exception {
        if (args[2].equals("serve")) serve(args[0], args[1]);
        else findBusyLine(args[0], args[1], Double.parseDouble(args[3]));
        Runtime.getRuntime().halt(0);
    }

    static void serve(String classes, String main) throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        while (requests.read() >= 0) {
            try (InputStream in = new BufferedInputStream(new FileInputStream(".stdin"));
                    PrintStream out = new PrintStream(new FileOutputStream(".stdout"));
                    PrintStream err = new PrintStream(new FileOutputStream(".stderr"))) {
                System.setIn(in);
                System.setOut(out);
                System.setErr(err);
                status = 0;
                exited = false;
                start(classes, main, STACK).join();
                for (Thread thread : programThreads()) if (!thread.isDaemon()) thread.join();
            }
            replies.println(status);
        }
    }

    static void findBusyLine(String classes, String main, double seconds) throws Exception {
        Map<Integer, Integer> samples = new HashMap<>();
        start(classes, main, 0);
        for (int i = 0; i < seconds * 200; i++) {
            Thread.sleep(5);
            for (Thread thread : programThreads()) {
                for (StackTraceElement frame : thread.getStackTrace()) {
                    if ("Main.java".equals(frame.getFileName())) {
                        samples.merge(frame.getLineNumber(), 1, Integer::sum);
                        break;
                    }
                }
            }
        }
        int busiest = Collections.max(samples.entrySet(), Map.Entry.comparingByValue()).getKey();
        Files.write(Paths.get(".busy"), Integer.toString(busiest).getBytes());
    }

    static List<Thread> programThreads() {
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        List<Thread> others = new ArrayList<>(Arrays.asList(threads).subList(0, Thread.enumerate(threads)));
        others.remove(Thread.currentThread());
        return others;
    }

    static Thread start(String classes, String main, long stack) {
        Thread thread = new Thread(null, null, "main", stack) {
            @Override
            public void run() {
                try {
                    Method method = new Loader(classes).loadClass(main).getMethod("main", String[].class);
                    method.setAccessible(true);
                    method.invoke(null, (Object) new String[0]);
                } catch (Throwable error) {
                    if (exited) return;
                    status = 1;
                    System.err.print("Exception in thread \"main\" ");
                    (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
                }
            }
        };
        thread.start();
        return thread;
    }

    static class Loader extends ClassLoader {
        final String classes;

        Loader(String classes) {
            super(Worker.class.getClassLoader());
            this.classes = classes;
            Sys.in = System.in;
            Sys.out = System.out;
            Sys.err = System.err;
        }

        /** The class path holds the program's classes too, so they must not go to the parent. */
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> known = findLoadedClass(name);
            if (known != null) return known;
            File file = new File(classes, name.replace('.', '/').concat(".class"));
            if (name.startsWith("shark.Worker") || !file.exists()) return super.loadClass(name, resolve);
            try {
                String code = new String(Files.readAllBytes(file.toPath()), StandardCharsets.ISO_8859_1);
                if (code.contains("\0\4exit")) { // the two names are of one length, 16
                    code = code.replace("\0\20java/lang/System", "\0\20shark/Worker$Sys");
                }
                return defineClass(name, code.getBytes(StandardCharsets.ISO_8859_1), 0, code.length());
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }

    /** Stands in for System where exit is called. A program that needs more fails, and runs alone. */
    public static class Sys {
        public static InputStream in;
        public static PrintStream out, err;

        public static void exit(int code) {
            status = code;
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
