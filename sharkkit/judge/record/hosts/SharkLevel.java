/** The recorder inside a Java program. It is added to the program's file, so it has no imports. */
class SharkLevel {
    static final int MOST_PARTS = 20000, DEEPEST_PART = 6, MOST_LEVELS = 17;
    static final SharkLevel UNSEEN = new SharkLevel();
    static final java.util.Map<String, java.lang.reflect.Field> statics = new java.util.TreeMap<>();
    static final java.util.Map<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    static final java.util.Map<String, String> known = new java.util.HashMap<>();
    static final java.lang.Object[] holders = new java.lang.Object[DEEPEST_PART + 1];
    static final StringBuilder out = new StringBuilder();
    static java.io.OutputStream file;
    static SharkLevel top = new SharkLevel();
    static int deepest, size, first, last, passes, hidden, parts;

    SharkLevel outer, before; // they differ in a recursion, whose earlier calls are not shown
    java.lang.Object[] variables = {};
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

    static SharkLevel enter(int loop) {
        boolean recurs = loop != 0 && top.loop == loop;
        SharkLevel outer = recurs ? top.outer : top;
        int depth = outer.depth + (loop == 0 ? 0 : 1);
        if (hidden > 0 || depth > deepest || outer.height == MOST_LEVELS) {
            hidden++;
            return UNSEEN;
        }
        if (recurs) top.write("pass", 0);
        SharkLevel level = new SharkLevel();
        level.outer = outer;
        level.before = top;
        level.loop = loop;
        level.depth = depth;
        level.height = outer.height + 1;
        level.isSeen = true;
        level.isLoop = loop != 0 && !recurs;
        return top = level;
    }

    void tell(String event, int place, java.lang.Object... namesAndValues) {
        if (Thread.activeCount() > 1 && Thread.currentThread().getName().equals("main")) waitForThreads();
        variables = namesAndValues;
        while (event.equals("pass") && top != this) top.write("leave", 0); // a `continue` may name an outer loop
        if (top == this) write(event, place);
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

    void collect(java.util.Map<String, java.lang.Object> values) throws IllegalAccessException {
        if (outer != null) outer.collect(values);
        else for (String name : statics.keySet()) values.put(name, statics.get(name).get(null));
        for (int i = 0; i < variables.length; i += 2) values.put((String) variables[i], variables[i + 1]);
    }

    void write(String event, int place) {
        boolean isShown = event.equals("step") ? passes >= first : isLoop || event.equals("pass");
        try {
            java.util.Map<String, java.lang.Object> values = new java.util.LinkedHashMap<>();
            if (isShown) collect(values);
            String names = isShown ? '"' + String.join(",", values.keySet()) + '"' : "null";
            StringBuilder line = new StringBuilder("[\"" + event + "\"," + place + "," + names);
            for (String name : values.keySet()) {
                out.setLength(0);
                parts = MOST_PARTS;
                plain(values.get(name), 0, false);
                String text = parts < 0 ? "null" : out.toString();
                if (!text.equals(known.put(name, text))) line.append(",[\"" + name + "\"," + text + "]");
            }
            // The compiler was given Korean names as _U0XXXX, which is nearly JSON's own escape.
            file.write((line + "]\n").replace("_U0", "\\" + "u").getBytes("UTF-8"));
        } catch (java.io.IOException | IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
        if (event.equals("leave")) top = before;
        if (event.equals("pass") && ++passes == last) Runtime.getRuntime().halt(0);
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
