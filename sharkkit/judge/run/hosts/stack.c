/* Linked to a program on Linux, where the stack's size is fixed at the start, not by the linker. */
#include <sys/resource.h>
#include <unistd.h>

__attribute__((constructor(101))) static void restart_with_a_big_stack(int argc, char **argv) {
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack)) return;
    rlim_t wanted = stack.rlim_max < STACK_BYTES ? stack.rlim_max : STACK_BYTES;
    if (stack.rlim_cur >= wanted) return;
    stack.rlim_cur = wanted;
    if (!setrlimit(RLIMIT_STACK, &stack) && argv) execv(argv[0], argv);
}
