import com.sun.jdi.*;
import com.sun.jdi.event.*;
import java.io.IOException;
import java.nio.file.Path;
import java.util.*;

/** Records all the variables, before each statement that is inside at most `depth` loops. */
class LoopTracer extends Tracer {
    static final int MOST_LOOKS = 12; // at one line

    final int depth;
    final Map<Method, SortedMap<Long, Long>> loops = new HashMap<>();
    final Map<Location, Integer> visits = new HashMap<>();
    Location lastLook;
    int looks;

    LoopTracer(VirtualMachine vm, Path sourceFile, Recorder recorder, int depth) throws IOException {
        super(vm, sourceFile, recorder);
        this.depth = depth;
    }

    @Override
    int progress() {
        return looks;
    }

    @Override
    void stopIn(Method method, byte[] code) throws AbsentInformationException {
        loops.put(method, Bytecode.loops(code));
        if (method.isConstructor() || method.isSynthetic()) return;
        for (Location start : method.allLineLocations()) {
            stopAt(method, (int) start.codeIndex(), Bytecode.ENTRY, start.lineNumber());
        }
    }

    @Override
    void stopped(BreakpointEvent event) throws Exception {
        Location here = event.location();
        if (here.equals(lastLook)) return; // an inner loop has come round
        List<StackFrame> stack = new ArrayList<>(event.thread().frames());
        stack.removeIf(frame -> !loops.containsKey(frame.location().method()));
        Collections.reverse(stack);
        List<String> around = new ArrayList<>();
        StringJoiner lines = new StringJoiner(",", "[", "]");
        for (StackFrame frame : stack) {
            Method method = frame.location().method();
            long at = frame.location().codeIndex();
            lines.add("[" + frame.location().lineNumber() + "]");
            loops.get(method).forEach((start, end) -> {
                String loop = Recorder.quoted(method.name() + " " + start) + ", \"at\": " + at;
                if (start <= at && at <= end) around.add(loop);
            });
        }
        // A while loop begins with its own first instruction, so there it counts as not yet begun.
        int begun = around.size() - (loops.get(here.method()).containsKey(here.codeIndex()) ? 1 : 0);
        if (begun > depth || visits.merge(here, 1, Integer::sum) > MOST_LOOKS) {
            event.request().disable();
            return;
        }
        String loop = around.size() >= depth ? around.get(depth - 1) : "\"\", \"at\": 0";
        String variables = new Variables(recorder).of(stack);
        recorder.file.write(
                "{\"loop\": " + loop + ", \"stack\": " + lines + ", \"variables\": " + variables + "}\n");
        recorder.file.flush();
        lastLook = here;
        looks++;
    }
}

/** The variables in sight as JSON: numbers, nested lists, and {"pairs": [...]} for a map. */
class Variables {
    static final int DEEPEST_PART = 5;

    final Recorder recorder;
    final Map<ObjectReference, String> known = new HashMap<>();
    final StringJoiner all = new StringJoiner(",", "{", "}");

    Variables(Recorder recorder) {
        this.recorder = recorder;
    }

    /** A local's name comes after that of its method and a space. */
    String of(List<StackFrame> stack) throws AbsentInformationException {
        for (ReferenceType type : recorder.classes) {
            List<Field> statics = new ArrayList<>(type.fields());
            statics.removeIf(field -> !field.isStatic() || field.isSynthetic());
            if (statics.isEmpty()) continue;
            type.getValues(statics).forEach((field, value) -> add(field.name(), value));
        }
        for (StackFrame frame : stack) {
            String scope = frame.location().method().name() + " ";
            add(scope + "this", frame.thisObject());
            frame.getValues(frame.visibleVariables())
                    .forEach((variable, value) -> add(scope + variable.name(), value));
        }
        return all.toString();
    }

    void add(String name, Value value) {
        if (value != null && recorder.classes.contains(value.type())) {
            fields(value).forEach((field, part) -> put(name + "." + field, part));
        } else {
            put(name, value);
        }
    }

    void put(String name, Value value) {
        all.add(Recorder.quoted(name) + ":" + text(value, 0));
    }

    String text(Value value, int depth) {
        if (value instanceof BooleanValue) return value.toString();
        if (value instanceof PrimitiveValue) return Recorder.number(value);
        if (value == null || depth > DEEPEST_PART) return "null";
        ObjectReference object = (ObjectReference) value;
        if (!known.containsKey(object)) known.put(object, textOfObject(object, depth));
        return known.get(object);
    }

    /** The library's collections are read from their own fields, so that no code of theirs runs. */
    String textOfObject(ObjectReference object, int depth) {
        if (object instanceof ArrayReference) return textOfArray((ArrayReference) object, depth);
        if (recorder.classes.contains(object.type())) return list(fields(object).values(), depth);
        switch (object.type().name()) {
            case "java.lang.Integer":
            case "java.lang.Long":
                return text(fields(object).get("value"), depth);
            case "java.util.ArrayList":
                return list(present(fields(object).get("elementData"), 0), depth);
            case "java.util.ArrayDeque":
                Map<String, Value> deque = fields(object);
                return list(present(deque.get("elements"), ((IntegerValue) deque.get("head")).value()), depth);
            case "java.util.LinkedList":
                List<Value> items = new ArrayList<>();
                for (var node : chain(fields(object).get("first"))) items.add(node.get("item"));
                return list(items, depth);
            case "java.util.HashMap":
                StringJoiner pairs = new StringJoiner(",", "{\"pairs\":[", "]}");
                for (Value bucket : present(fields(object).get("table"), 0)) {
                    for (var node : chain(bucket)) {
                        pairs.add(list(Arrays.asList(node.get("key"), node.get("value")), depth));
                    }
                }
                return pairs.toString();
            default:
                return "null";
        }
    }

    /** Of an array that is made for the largest input, only the part in use. */
    String textOfArray(ArrayReference array, int depth) {
        int size = recorder.size;
        List<Value> parts = first(array, size * size);
        Value row = parts.size() > size ? parts.get(size) : null;
        if (!(row instanceof ArrayReference) || ((ArrayReference) row).length() <= size) {
            return list(parts, depth);
        }
        StringJoiner rows = new StringJoiner(",", "[", "]");
        for (Value each : parts.subList(0, size)) rows.add(list(first(each, size), depth + 1));
        return rows.toString();
    }

    String list(Collection<Value> parts, int depth) {
        StringJoiner text = new StringJoiner(",", "[", "]");
        for (Value part : parts) text.add(text(part, depth + 1));
        return text.toString();
    }

    static List<Value> first(Value array, int most) {
        int length = array == null ? 0 : Math.min(((ArrayReference) array).length(), most);
        return length == 0 ? List.of() : ((ArrayReference) array).getValues(0, length);
    }

    /** The elements that are not null, from `head` round to just before it. */
    static List<Value> present(Value array, int head) {
        List<Value> elements = new ArrayList<>(first(array, Integer.MAX_VALUE));
        Collections.rotate(elements, -head);
        elements.removeIf(Objects::isNull);
        return elements;
    }

    static List<Map<String, Value>> chain(Value first) {
        List<Map<String, Value>> nodes = new ArrayList<>();
        for (Value node = first; node != null; node = nodes.get(nodes.size() - 1).get("next")) {
            nodes.add(fields(node));
        }
        return nodes;
    }

    /** In the order of their declarations. */
    static Map<String, Value> fields(Value value) {
        ObjectReference object = (ObjectReference) value;
        List<Field> wanted = new ArrayList<>(object.referenceType().allFields());
        wanted.removeIf(field -> field.isStatic() || field.isSynthetic());
        Map<Field, Value> values = object.getValues(wanted);
        Map<String, Value> fields = new LinkedHashMap<>();
        for (Field field : wanted) fields.put(field.name(), values.get(field));
        return fields;
    }
}
