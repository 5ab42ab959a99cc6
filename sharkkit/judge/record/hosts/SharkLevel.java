/** The recorder inside a Java program. It is added to the program's file, so it has no imports. */
class SharkLevel {
    static final int MOST_PARTS = 20000, DEEPEST_PART = 6, MOST_LEVELS = 17;
    static final java.util.Map<String, java.lang.reflect.Field> statics = new java.util.TreeMap<>();
    static final java.util.Map<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    static final java.util.Map<String, String> known = new java.util.HashMap<>();
    static final java.lang.Object[] holders = new java.lang.Object[DEEPEST_PART + 1];
    static java.io.OutputStream file;
    static SharkLevel top = new SharkLevel();
    static int deepest, size, first, last, passes, parts;

    SharkLevel outer, before; // they differ in a recursion, whose earlier calls are not shown
    java.lang.Object[] variables;
    int loop, depth, height;
    boolean isSeen, isLoop;

    static {
        try {
            String[] settings = new java.io.BufferedReader(new java.io.FileReader(".settings")).readLine().split(" ");
            deepest = Integer.parseInt(settings[0]);
            size = Integer.parseInt(settings[1]);
            first = Integer.parseInt(settings[2]);
            last = Integer.parseInt(settings[3]);
            file = new java.io.FileOutputStream(".events");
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

    SharkLevel() {}

    SharkLevel(int loop) {
        boolean recurs = loop != 0 && top.loop == loop;
        this.loop = loop;
        before = top;
        outer = recurs ? top.outer : top;
        isLoop = loop != 0 && !recurs;
        depth = top.depth + (isLoop ? 1 : 0);
        height = outer.height + 1;
        isSeen = depth <= deepest && height <= MOST_LEVELS;
        if (isSeen && recurs) top.tell("pass", 0, top.variables);
        top = this;
    }

    void tell(String event, int place, java.lang.Object... namesAndValues) {
        variables = namesAndValues;
        try {
            if (Thread.activeCount() > 1 && Thread.currentThread().getName().equals("main")) waitForThreads();
            for (; event.equals("pass") && top != this; top = top.before) { // a `continue` may name an outer loop
                if (top.isSeen) top.write("leave", 0);
            }
            if (top == this) write(event, place);
        } catch (Exception error) {
            throw new IllegalStateException(error);
        }
    }

    /** A thread that is there for its big stack runs alone. */
    static void waitForThreads() throws InterruptedException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!thread.isDaemon() && thread != Thread.currentThread()) thread.join();
        }
    }

    void collect(java.util.Map<String, java.lang.Object> values) throws Exception {
        if (outer.outer != null) outer.collect(values);
        else for (String name : statics.keySet()) values.put(name, statics.get(name).get(null));
        for (int i = 0; i < variables.length; i += 2) values.put((String) variables[i], variables[i + 1]);
    }

    void write(String event, int place) throws Exception {
        boolean isShown = event.equals("step") ? passes >= first : isLoop || event.equals("pass");
        java.util.Map<String, java.lang.Object> values = new java.util.LinkedHashMap<>();
        if (isShown) collect(values);
        String names = isShown ? '"' + String.join(",", values.keySet()) + '"' : "null";
        StringBuilder line = new StringBuilder("[\"" + event + "\"," + place + "," + names);
        for (String name : values.keySet()) {
            parts = MOST_PARTS;
            String text = plain(values.get(name), 0, false);
            if (parts < 0) text = "null";
            if (!text.equals(known.put(name, text))) line.append(",[\"" + name + "\"," + text + "]");
        }
        // The compiler was given Korean names as _U0XXXX, which is nearly JSON's own escape.
        file.write((line + "]\n").replace("_U0", "\\" + "u").getBytes("UTF-8"));
        if (event.equals("pass") && ++passes == last) Runtime.getRuntime().halt(0);
    }

    static int length(java.lang.Object value) {
        return value != null && value.getClass().isArray() ? java.lang.reflect.Array.getLength(value) : 0;
    }

    static String plain(java.lang.Object value, int depth, boolean isRow) throws Exception {
        if (value instanceof Number || value instanceof Boolean) return value.toString();
        if (value instanceof Character) return "" + (int) (Character) value;
        if (value instanceof Enum) return "" + ((Enum<?>) value).ordinal();
        for (int i = 0; i < depth; i++) if (holders[i] == value) return "null";
        if (value == null || --parts < 0 || depth == DEEPEST_PART) return "null";
        holders[depth] = value;
        if (value instanceof java.util.Map) {
            return "{\"\":" + plain(((java.util.Map<?, ?>) value).entrySet(), depth + 1, false) + "}";
        } else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> pair = (java.util.Map.Entry<?, ?>) value;
            return items(new java.lang.Object[] {pair.getKey(), pair.getValue()}, 2, depth - 1, false);
        } else if (value instanceof java.util.Collection) {
            java.lang.Object[] all = ((java.util.Collection<?>) value).toArray();
            return items(all, all.length, depth, false);
        }
        if (!value.getClass().isArray()) return object(value, depth);
        boolean isTable = !isRow && length(value) > size && length(java.lang.reflect.Array.get(value, 1)) > size;
        return items(value, Math.min(length(value), isRow || isTable ? size : size * size), depth, isTable);
    }

    static String items(java.lang.Object array, int count, int depth, boolean isTable) throws Exception {
        parts -= count;
        StringBuilder out = new StringBuilder("[");
        for (int i = 0; i < count && parts >= 0; i++) {
            if (i > 0) out.append(',');
            if (array instanceof int[]) out.append(((int[]) array)[i]);
            else if (array instanceof boolean[]) out.append(((boolean[]) array)[i]);
            else out.append(plain(java.lang.reflect.Array.get(array, i), depth + 1, isTable));
        }
        return out.append(']').toString();
    }

    static String object(java.lang.Object value, int depth) throws Exception {
        java.util.StringJoiner out = new java.util.StringJoiner(",", "{", "}").setEmptyValue("null");
        for (java.lang.reflect.Field field : fieldsOf(value.getClass())) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            out.add('"' + field.getName() + "\":" + plain(field.get(value), depth + 1, false));
        }
        return out.toString();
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
