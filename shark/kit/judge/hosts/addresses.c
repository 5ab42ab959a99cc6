/* Options for -fsanitize=address: a failed assertion gives its line too, and a leak is no fault. */
#ifdef __cplusplus
extern "C"
#endif
const char *__asan_default_options(void) { return "handle_abort=1:detect_leaks=0"; }
