import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Runs a program under the debugger, and records its variables as lines of JSON.
 *
 * <p>Arguments: the recording, the size to crop tables to, a depth of loops, the source, the main
 * class, and the program's own JVM options. A depth above 0 is for the LoopTracer.
 *
 * <p>The program stops just after each instruction that stores something.
 * Every question to it is a round trip, so only what that instruction can change is read again.
 */
public class Tracer {
    static final Duration MOST_CPU = Duration.ofSeconds(8), MOST_WAIT = Duration.ofSeconds(60);
    static final Duration MOST_CPU_WITHOUT_PROGRESS = Duration.ofMillis(1500);

    final VirtualMachine vm;
    final Path sourceFile;
    final List<String> source;
    final Recorder recorder;
    final long deadline = System.nanoTime() + MOST_WAIT.toNanos();
    Duration cpuAtProgress = Duration.ZERO;
    int line, stops, lastProgress;

    Tracer(VirtualMachine vm, Path sourceFile, Recorder recorder) throws IOException {
        this.vm = vm;
        this.sourceFile = sourceFile;
        this.source = Files.readAllLines(sourceFile);
        this.recorder = recorder;
    }

    public static void main(String[] args) throws Exception {
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        List<String> options = Arrays.asList(args).subList(5, args.length);
        settings.get("options").setValue('"' + String.join("\" \"", options) + '"');
        settings.get("main").setValue(args[4]);
        VirtualMachine vm = connector.launch(settings);
        Process program = vm.process();
        Runtime.getRuntime().addShutdownHook(new Thread(program::destroyForcibly));
        copy(System.in, program.getOutputStream());
        Thread out = copy(program.getInputStream(), System.out);
        Thread err = copy(program.getErrorStream(), System.err);

        Recorder recorder = new Recorder(Path.of(args[0]), Integer.parseInt(args[1]));
        int depth = Integer.parseInt(args[2]);
        Path source = Path.of(args[3]);
        Tracer tracer = depth == 0 ? new Tracer(vm, source, recorder)
                : new LoopTracer(vm, source, recorder, depth);
        String end = tracer.follow();
        recorder.end(end, tracer.line);
        if (end.equals("limit")) program.destroyForcibly();
        int status = program.waitFor();
        out.join();
        err.join();
        System.exit(status);
    }

    static Thread copy(InputStream from, OutputStream to) {
        Thread thread = new Thread(() -> {
            try (to) {
                from.transferTo(to);
            } catch (IOException closed) {
                // The program has ended, or does not want the rest of its input.
            }
        });
        thread.start();
        return thread;
    }

    /** Follows the program, and says how it ended. */
    String follow() throws Exception {
        EventRequestManager requests = vm.eventRequestManager();
        ClassPrepareRequest classes = requests.createClassPrepareRequest();
        for (String library : List.of("java.*", "javax.*", "jdk.*", "sun.*")) {
            classes.addClassExclusionFilter(library);
        }
        classes.enable();
        requests.createExceptionRequest(null, false, true).enable();

        String end = "exit";
        while (true) {
            EventSet events = vm.eventQueue().remove(100);
            boolean due = events == null || ++stops % 100 == 0;
            try {
                if (due && hasRunTooLong()) {
                    vm.suspend();
                    if (end.equals("exit")) for (ThreadReference thread : vm.allThreads()) locate(thread);
                    return "limit";
                }
                if (events == null) continue;
                for (Event event : events) {
                    if (event instanceof VMDisconnectEvent) return end;
                    if (end.equals("crash")) continue;
                    if (event instanceof ClassPrepareEvent) {
                        watch(((ClassPrepareEvent) event).referenceType());
                    } else if (event instanceof BreakpointEvent) {
                        line = (int) event.request().getProperty("line");
                        stopped((BreakpointEvent) event);
                    } else if (event instanceof ExceptionEvent) {
                        if (locate(((ExceptionEvent) event).thread())) end = "crash";
                    }
                }
                events.resume();
            } catch (VMDisconnectedException gone) {
                return end;
            }
        }
    }

    void stopped(BreakpointEvent event) throws Exception {
        recorder.look(event.thread(), (int) event.request().getProperty("opcode"), line);
    }

    /** It grows when an array holds what it has not held before. */
    int progress() {
        return recorder.arrays.size();
    }

    boolean hasRunTooLong() {
        Duration cpu = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO)
                .plus(vm.process().info().totalCpuDuration().orElse(Duration.ZERO));
        if (cpuAtProgress.isZero() || progress() > lastProgress) cpuAtProgress = cpu;
        lastProgress = progress();
        return System.nanoTime() > deadline || cpu.compareTo(MOST_CPU) > 0
                || cpu.minus(cpuAtProgress).compareTo(MOST_CPU_WITHOUT_PROGRESS) > 0;
    }

    /** Takes the line from the thread's innermost frame that is the learner's, if it has one. */
    boolean locate(ThreadReference thread) throws IncompatibleThreadStateException {
        for (StackFrame frame : thread.frames(0, Math.min(thread.frameCount(), 100))) {
            if (recorder.classes.contains(frame.location().declaringType())) {
                line = frame.location().lineNumber();
                return true;
            }
        }
        return false;
    }

    void watch(ReferenceType type) throws AbsentInformationException {
        try {
            if (!type.sourceName().equals(sourceFile.getFileName().toString())) return;
        } catch (AbsentInformationException generated) {
            return;
        }
        recorder.classes.add(type);
        for (Method method : type.methods()) {
            byte[] code = method.bytecodes();
            if (code.length > 0) stopIn(method, code);
        }
    }

    void stopIn(Method method, byte[] code) throws AbsentInformationException {
        stopAt(method, 0, Bytecode.ENTRY, method.location().lineNumber());
        for (int at = 0, next; at < code.length; at = next) {
            next = Bytecode.next(code, at);
            int opcode = Bytecode.opcode(code, at);
            int number = method.locationOfCodeIndex(at).lineNumber();
            if (number > 0 && Bytecode.stores(opcode, source.get(number - 1))) {
                stopAt(method, next, opcode, number);
            }
        }
    }

    void stopAt(Method method, int index, int opcode, int number) {
        Location location = method.locationOfCodeIndex(index);
        BreakpointRequest request = vm.eventRequestManager().createBreakpointRequest(location);
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.putProperty("opcode", opcode);
        request.putProperty("line", number);
        request.enable();
    }
}

/** As much of the JVM's instruction set as it takes to find the stores and the loops. */
class Bytecode {
    static final int ENTRY = -1, ISTORE = 54, IASTORE = 79, AASTORE = 83, SASTORE = 86, IINC = 132,
            IFEQ = 153, GOTO = 167, IFNULL = 198, IFNONNULL = 199,
            TABLESWITCH = 170, LOOKUPSWITCH = 171, PUTSTATIC = 179, PUTFIELD = 181,
            INVOKESTATIC = 184, WIDE = 196;
    static final Pattern FILLS_ARRAY = Pattern.compile("\\b(fill|arraycopy|setAll|sort)\\b");
    /** The length of each instruction in bytes, by opcode, twenty to a group. */
    static final String LENGTHS = "11111111111111112323" + "32222211111111111111"
            + "11111111111111222221" + "11111111111111111111" + "11111111111111111111"
            + "11111111111111111111" + "11111111111131111111" + "11111111111113333333"
            + "33333333320011111133" + "33333553231133110433" + "55";

    static int opcode(byte[] code, int at) {
        int first = Byte.toUnsignedInt(code[at]);
        return first == WIDE ? Byte.toUnsignedInt(code[at + 1]) : first;
    }

    static int next(byte[] code, int at) {
        ByteBuffer words = ByteBuffer.wrap(code);
        int table = at / 4 * 4 + 4;
        switch (Byte.toUnsignedInt(code[at])) {
            case WIDE:
                return at + (opcode(code, at) == IINC ? 6 : 4);
            case TABLESWITCH:
                return table + 12 + 4 * (words.getInt(table + 8) - words.getInt(table + 4) + 1);
            case LOOKUPSWITCH:
                return table + 8 + 8 * words.getInt(table + 4);
            default:
                return at + Character.digit(LENGTHS.charAt(opcode(code, at)), 10);
        }
    }

    /** The first and last instruction of each loop, outermost first. A loop jumps backward. */
    static SortedMap<Long, Long> loops(byte[] code) {
        SortedMap<Long, Long> loops = new TreeMap<>();
        for (int at = 0; at < code.length; at = next(code, at)) {
            int opcode = opcode(code, at);
            if (IFEQ <= opcode && opcode <= GOTO || opcode == IFNULL || opcode == IFNONNULL) {
                long target = at + ByteBuffer.wrap(code).getShort(at + 1);
                if (target <= at) loops.put(target, (long) at);
            }
        }
        return loops;
    }

    static boolean stores(int opcode, String sourceLine) {
        if (opcode == INVOKESTATIC) return FILLS_ARRAY.matcher(sourceLine).find();
        return ISTORE <= opcode && opcode <= SASTORE
                || opcode == IINC || opcode == PUTSTATIC || opcode == PUTFIELD;
    }

    /** Can this instruction change an array whose type has this signature, such as "[I"? */
    static boolean changes(int opcode, String signature) {
        String elements = List.of("I", "J", "F", "D", "L[", "BZ", "C", "S").get(opcode - IASTORE);
        return elements.indexOf(signature.charAt(1)) >= 0;
    }
}

/** Keeps a copy of the variables in sight, and writes those that change. */
class Recorder {
    static final int MOST_FRAMES = 200, DEEPEST_FIELD = 3, MOST_LAYERS = 4;

    final Set<ReferenceType> classes = new LinkedHashSet<>();
    final Writer file;
    final int size;
    final Map<Method, Map<String, Value>> locals = new HashMap<>();
    final Map<Mirror, Map<Field, Value>> fields = new HashMap<>();
    final Map<ArrayReference, List<Value>> elements = new LinkedHashMap<>(); // last changed last
    final Map<List<Object>, String> lastOfVariable = new HashMap<>();
    final Map<String, String> lastOfName = new HashMap<>();
    final Set<String> arrays = new HashSet<>(); // every value that an array has had
    final Set<ObjectReference> visited = new HashSet<>();
    int line;

    Recorder(Path path, int size) throws IOException {
        this.file = Files.newBufferedWriter(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        this.size = size;
    }

    void end(String how, int line) throws IOException {
        file.write("{\"end\": \"" + how + "\", \"line\": " + line + "}\n");
        file.close();
    }

    void look(ThreadReference thread, int opcode, int line) throws Exception {
        this.line = line;
        refresh(opcode);
        List<StackFrame> frames = thread.frames();
        StackFrame top = frames.get(0);
        if (opcode < Bytecode.IASTORE || opcode == Bytecode.IINC) {
            locals.put(top.location().method(), localsOf(top));
        }
        visited.clear();
        for (ReferenceType type : classes) seeFields(type, type, 0);
        Set<Method> methods = new LinkedHashSet<>();
        frames.stream().limit(MOST_FRAMES).forEach(frame -> methods.add(frame.location().method()));
        for (Method method : methods) {
            for (var local : locals.getOrDefault(method, Map.of()).entrySet()) {
                see(method, local.getKey(), local.getValue(), 0);
            }
        }
        elements.keySet().retainAll(visited);
        file.flush();
    }

    /** Drops or renews the copies that this instruction may have made stale. */
    void refresh(int opcode) {
        if (opcode == Bytecode.PUTSTATIC) {
            fields.keySet().removeIf(owner -> owner instanceof ReferenceType);
        } else if (opcode == Bytecode.PUTFIELD) {
            fields.keySet().removeIf(owner -> owner instanceof ObjectReference);
        } else if (opcode == Bytecode.INVOKESTATIC) {
            elements.clear();
        } else if (Bytecode.IASTORE <= opcode && opcode <= Bytecode.SASTORE) {
            rereadUntilChange(opcode);
        }
    }

    /** A store changes one array, most likely one that has changed lately. */
    void rereadUntilChange(int opcode) {
        List<ArrayReference> arrays = new ArrayList<>(elements.keySet());
        Collections.reverse(arrays);
        for (ArrayReference array : arrays) {
            if (!Bytecode.changes(opcode, array.type().signature())) continue;
            List<Value> now = read(array);
            if (!now.equals(elements.get(array))) {
                elements.remove(array);
                elements.put(array, now);
                return;
            }
        }
    }

    Map<String, Value> localsOf(StackFrame frame) {
        Map<String, Value> values = new TreeMap<>();
        try {
            frame.getValues(frame.visibleVariables()).forEach((v, value) -> values.put(v.name(), value));
        } catch (AbsentInformationException none) {
            // The method has no variables.
        }
        values.put("this", frame.thisObject());
        return values;
    }

    /** The owner is a class, for its static fields, or an object. */
    void seeFields(Mirror owner, ReferenceType type, int depth) throws IOException {
        if (!fields.containsKey(owner)) {
            List<Field> wanted = new ArrayList<>(type.allFields());
            wanted.removeIf(field -> field.isStatic() != owner.equals(type)
                    || field.isSynthetic() && field.isStatic()
                    || !classes.contains(field.declaringType()));
            fields.put(owner, new TreeMap<>(owner.equals(type)
                    ? type.getValues(wanted) : ((ObjectReference) owner).getValues(wanted)));
        }
        for (var field : fields.get(owner).entrySet()) {
            String name = field.getKey().name().replace("val$", ""); // a captured local
            see(owner, name, field.getValue(), depth + 1);
        }
    }

    void see(Object owner, String name, Value value, int depth) throws IOException {
        if (value instanceof ArrayReference) {
            ArrayReference array = (ArrayReference) value;
            String signature = array.type().signature();
            if (signature.startsWith("[[[")) {
                for (int i = 0; i < Math.min(array.length(), MOST_LAYERS); i++) {
                    see(owner, name + "[" + i + "]", elementsOf(array).get(i), depth);
                }
            } else if (!signature.endsWith(";")) {
                write(owner, name, text(array, size * size));
            }
        } else if (value instanceof ObjectReference) {
            ObjectReference object = (ObjectReference) value;
            if (depth < DEEPEST_FIELD && classes.contains(object.type()) && visited.add(object)) {
                seeFields(object, object.referenceType(), depth);
            }
        } else if (value != null && ((PrimitiveValue) value).doubleValue() % 1 == 0) {
            write(owner, name, number(value));
        }
    }

    List<Value> elementsOf(ArrayReference array) {
        visited.add(array);
        return elements.computeIfAbsent(array, this::read);
    }

    List<Value> read(ArrayReference array) {
        int length = Math.min(array.length(), size * size);
        return length == 0 ? List.of() : array.getValues(0, length);
    }

    String text(ArrayReference array, int most) {
        if (array == null) return "[]";
        boolean table = array.type().signature().startsWith("[[");
        StringJoiner text = new StringJoiner(",", "[", "]");
        List<Value> values = elementsOf(array);
        for (Value value : values.subList(0, Math.min(values.size(), table ? size : most))) {
            text.add(table ? text((ArrayReference) value, size) : number(value));
        }
        return text.toString();
    }

    static String number(Value value) {
        PrimitiveValue number = (PrimitiveValue) value;
        boolean whole = number.doubleValue() % 1 == 0;
        return whole ? Long.toString(number.longValue()) : Double.toString(number.doubleValue());
    }

    /** A name in JSON, with the letters that languages/java.py spelled in ASCII put back. */
    static String quoted(String name) {
        return '"' + name.replaceAll("_U0([0-9A-F]{4})", "\\\\u$1") + '"';
    }

    /** One array may be in sight twice under one name, as a field and as a parameter. */
    void write(Object owner, String name, String value) throws IOException {
        if (value.equals(lastOfVariable.put(List.of(owner, name), value))) return;
        if (value.equals(lastOfName.put(name, value))) return;
        if (value.startsWith("[")) arrays.add(value);
        file.write("{\"name\": " + quoted(name) + ", \"line\": " + line + ", \"value\": " + value + "}\n");
    }
}
