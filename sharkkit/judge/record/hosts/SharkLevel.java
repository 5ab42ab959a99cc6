/** The recorder inside a Java program. It is added to the program's file, so it has no imports. */
class SharkLevel {
    static final int MOST_PARTS = 20000, DEEPEST_PART = 6, MOST_LEVELS = 16;
    static final SharkLevel UNSEEN = new SharkLevel();
    static final java.util.Map<String, java.lang.reflect.Field> statics = new java.util.TreeMap<>();
    static final java.util.Map<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    static final java.util.Map<String, String> known = new java.util.HashMap<>();
    static final java.lang.Object[] holders = new java.lang.Object[DEEPEST_PART + 1];
    static final StringBuilder out = new StringBuilder();
    static java.io.OutputStream file;
    static SharkLevel top;
    static String names = "";
    static int deepest, size, room, full, first, last, ended, entries, hidden, parts;

    SharkLevel outer, before;
    java.lang.Object[] variables = {};
    int loop, entry, passes, at, depth, height;
    boolean isSeen, isCall, isRunning;

    static {
        try {
            String[] settings = new java.io.BufferedReader(new java.io.FileReader("../settings")).readLine().split(" ");
            deepest = Integer.parseInt(settings[0]);
            size = Integer.parseInt(settings[1]);
            room = Integer.parseInt(settings[2]);
            full = Integer.parseInt(settings[3]);
            first = Integer.parseInt(settings[4]);
            last = Integer.parseInt(settings[5]);
            file = new java.io.FileOutputStream("../moments");
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
    }

    static void show(Class<?> kind) {
        for (java.lang.reflect.Field field : fieldsOf(kind)) {
            String name = " " + field.getName();
            if (statics.containsKey(name)) name = " " + kind.getSimpleName() + "." + field.getName();
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers())) statics.put(name, field);
        }
    }

    static SharkLevel enter(String function, int loop) {
        boolean recurs = top != null && function != null && loop != 0 && top.loop == loop;
        SharkLevel outer = recurs ? top.outer : top;
        int depth = (outer == null ? 0 : outer.depth) + (loop == 0 ? 0 : 1);
        if (hidden > 0 || depth > deepest || outer != null && outer.height > MOST_LEVELS) {
            hidden++;
            return UNSEEN;
        }
        if (recurs) top.write("pass", 0);
        if (function == null) top.isRunning = false;
        SharkLevel level = new SharkLevel();
        level.outer = outer;
        level.before = top;
        level.loop = level.at = loop;
        level.depth = depth;
        level.height = outer == null ? 0 : outer.height + 1;
        level.entry = recurs ? top.entry : ++entries;
        level.passes = recurs ? top.passes : 0;
        level.isSeen = true;
        level.isCall = function != null;
        return top = level;
    }

    SharkLevel keep(java.lang.Object... namesAndValues) {
        if (Thread.activeCount() > 1 && Thread.currentThread().getName().equals("main")) waitForThreads();
        variables = namesAndValues;
        return this;
    }

    /** A thread that is there for its big stack runs alone. */
    static void waitForThreads() {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            try {
                if (!thread.isDaemon() && thread != Thread.currentThread()) thread.join();
            } catch (InterruptedException error) {
                return;
            }
        }
    }

    void start() {
        if (loop != 0 && passes == 0) write("start", 0);
        if (isCall) passes++;
    }

    void step(int place) {
        write(isRunning ? "statement" : "", place);
        if (place != 0) at = place;
        isRunning = true;
    }

    void end() {
        while (top != this) top.leave();  // a `continue` may name an outer loop
        write("pass", 0);
        at = loop;
        isRunning = false;
    }

    void leave() {
        if (this == UNSEEN) hidden--;
        if (this != top) return;
        at = loop;
        if (before != outer) before.passes = passes;
        else if (loop != 0) write("after", 0);
        top = before;
    }

    String levels(java.util.Map<String, java.lang.Object> values) {
        String text = outer == null ? "" : outer.levels(values) + ",";
        for (int i = 0; i < variables.length; i += 2) values.put((String) variables[i], variables[i + 1]);
        return text + "[" + isCall + "," + loop + "," + entry + "," + passes + "," + at + "]";
    }

    void write(String kind, int following) {
        if (ended < first && (kind.isEmpty() || kind.equals("statement"))) return;
        if (kind.equals("pass")) ended++;
        try {
            java.util.Map<String, java.lang.Object> values = new java.util.LinkedHashMap<>();
            for (String name : statics.keySet()) values.put(name, statics.get(name).get(null));
            StringBuilder line = new StringBuilder("[\"" + kind + "\"," + following + ",[" + levels(values) + "],{");
            String comma = "";
            for (String name : values.keySet()) {
                if (kind.isEmpty()) break;
                out.setLength(0);
                parts = MOST_PARTS;
                plain(values.get(name), 0, false);
                String text = parts < 0 ? "null" : out.toString();
                if (text.equals(known.put(name, text))) continue;
                line.append(comma).append('"').append(name).append("\":").append(text);
                comma = ",";
            }
            String now = kind.isEmpty() ? names : String.join(",", values.keySet());
            line.append(now.equals(names) ? "},null]\n" : "},\"" + now + "\"]\n");
            names = now;
            // The compiler was given Korean names as _U0XXXX, which is nearly JSON's own escape.
            byte[] bytes = line.toString().replace("_U0", "\\" + "u").getBytes("UTF-8");
            file.write(bytes);
            if ((room -= bytes.length) < 0 || ended == last) Runtime.getRuntime().halt(full);
        } catch (java.io.IOException | IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
    }

    static int length(java.lang.Object value) {
        return value != null && value.getClass().isArray() ? java.lang.reflect.Array.getLength(value) : 0;
    }

    static void plain(java.lang.Object value, int depth, boolean isRow) throws IllegalAccessException {
        for (int i = 0; i < depth; i++) if (holders[i] == value) value = null;
        if (value instanceof Number || value instanceof Boolean) out.append(value);
        else if (value instanceof Character) out.append((int) (Character) value);
        else if (value instanceof Enum) out.append(((Enum<?>) value).ordinal());
        else if (value == null || --parts < 0 || depth == DEEPEST_PART) out.append("null");
        else {
            holders[depth] = value;
            if (value instanceof java.util.Map) {
                out.append("{\"\":");
                plain(((java.util.Map<?, ?>) value).entrySet(), depth + 1, false);
                out.append('}');
            } else if (value instanceof java.util.Map.Entry) {
                java.util.Map.Entry<?, ?> pair = (java.util.Map.Entry<?, ?>) value;
                items(new java.lang.Object[] {pair.getKey(), pair.getValue()}, 2, depth - 1, false);
            } else if (value instanceof java.util.Collection) {
                java.lang.Object[] all = ((java.util.Collection<?>) value).toArray();
                items(all, all.length, depth, false);
            } else if (value.getClass().isArray()) {
                int count = length(value);
                boolean isTable = !isRow && count > size && length(java.lang.reflect.Array.get(value, 1)) > size;
                items(value, Math.min(count, isRow || isTable ? size : size * size), depth, isTable);
            } else object(value, depth);
        }
    }

    static void items(java.lang.Object array, int count, int depth, boolean isTable) throws IllegalAccessException {
        parts -= count;
        out.append('[');
        for (int i = 0; i < count && parts >= 0; i++) {
            if (i > 0) out.append(',');
            if (array instanceof int[]) out.append(((int[]) array)[i]);
            else if (array instanceof boolean[]) out.append(((boolean[]) array)[i]);
            else plain(java.lang.reflect.Array.get(array, i), depth + 1, isTable);
        }
        out.append(']');
    }

    static void object(java.lang.Object value, int depth) throws IllegalAccessException {
        String opening = "{\"";
        for (java.lang.reflect.Field field : fieldsOf(value.getClass())) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            out.append(opening).append(field.getName()).append("\":");
            plain(field.get(value), depth + 1, false);
            opening = ",\"";
        }
        out.append(opening.startsWith("{") ? "null" : "}");
    }

    /** Of the JDK's classes, such as Point, only the public fields. */
    static java.lang.reflect.Field[] fieldsOf(Class<?> kind) {
        if (!fields.containsKey(kind)) {
            java.util.List<java.lang.reflect.Field> all = new java.util.ArrayList<>();
            if (kind.getClassLoader() == null) java.util.Collections.addAll(all, kind.getFields());
            for (Class<?> each = kind; each.getClassLoader() != null; each = each.getSuperclass()) {
                for (java.lang.reflect.Field field : each.getDeclaredFields()) {
                    field.setAccessible(true);
                    if (!field.isSynthetic()) all.add(field);
                }
            }
            fields.put(kind, all.toArray(new java.lang.reflect.Field[0]));
        }
        return fields.get(kind);
    }
}
