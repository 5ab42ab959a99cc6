/* Options for -fsanitize=address: a failed assertion gives its line too, and a leak is no fault. */
const char *__asan_default_options(void) { return "handle_abort=1:detect_leaks=0"; }
