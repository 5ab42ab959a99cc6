/* What the copy of a C or C++ program calls. It includes nothing, so it takes no name from it. */
#ifdef __cplusplus
extern "C" {
#endif
typedef void sharkkit_writer(const void *);
typedef __SIZE_TYPE__ sharkkit_size;
/* An array comes with its own size, that of a row, and so on to that of an item. */
#define SHARK_VARIABLE const char *name, const void *at, sharkkit_writer *write, \
    sharkkit_size whole, sharkkit_size first, sharkkit_size second, sharkkit_size third, sharkkit_size fourth
struct sharkkit_level {
    struct sharkkit_level *before;
    int loop, is_loop, depth, height, is_seen, base;  /* base is where its variables begin */
};
void sharkkit_enter(struct sharkkit_level *, const char *event, int loop, int is_main);
void sharkkit_leave(struct sharkkit_level *), sharkkit_tell(const char *event, int place);
void sharkkit_forget(void), sharkkit_keep(SHARK_VARIABLE), sharkkit_field(SHARK_VARIABLE);
void sharkkit_open(const char *), sharkkit_close(const char *), sharkkit_number(long long);
sharkkit_size sharkkit_list(sharkkit_size length, sharkkit_size row, int may_crop, int *is_table);
int sharkkit_item(int is_table);
sharkkit_writer sharkkit_nothing, sharkkit_char, sharkkit_short, sharkkit_int, sharkkit_long, sharkkit_longer;

#ifndef __cplusplus
#define SHARK_WRITER(x, ...) _Generic(x, __VA_ARGS__ _Bool: sharkkit_char, char: sharkkit_char, \
    signed char: sharkkit_char, unsigned char: sharkkit_char, short: sharkkit_short, int: sharkkit_int, \
    unsigned: sharkkit_int, long: sharkkit_long, long long: sharkkit_longer, default: sharkkit_nothing)
#else
}
#define SHARK_WRITER(x, ...) sharkkit_::writer(&x)
namespace sharkkit_ {
template <int N> struct Rank : Rank<N - 1> {};  // the highest overload that compiles is chosen
template <> struct Rank<0> {};
template <int> void get();  // so that get<0>(x) reads as a template's call
template <class T> void write(const T &x);

template <class T> auto length(const T &x, int) -> decltype(x.begin(), sharkkit_size(x.size())) { return x.size(); }
template <class T, sharkkit_size N> sharkkit_size length(const T (&)[N], int) { return N; }
template <class T> sharkkit_size length(const T &, long) { return 0; }

template <class I> void items(I item, sharkkit_size count, int may_crop) {
    int is_table;
    count = sharkkit_list(count, count ? sharkkit_::length(*item, 0) : 0, may_crop, &is_table);
    for (; count-- && sharkkit_item(is_table); ++item) sharkkit_::write(*item);
    sharkkit_close("]");
}
template <int I, int N, class T> void members(const T &x) {
    if constexpr (I < N) sharkkit_item(0), sharkkit_::write(get<I>(x)), sharkkit_::members<I + 1, N>(x);
}
template <class T> void as(const T &, Rank<0>) { sharkkit_nothing(0); }
template <class T> auto as(const T &x, Rank<1>) -> decltype(void(static_cast<long long>(x))) {
    if constexpr (__is_class(T)) sharkkit_nothing(0);  // a conversion would run the program's code
    else if (T(static_cast<long long>(x)) != x) sharkkit_nothing(0);  // a fraction
    else sharkkit_number(static_cast<long long>(x));
}
template <template <class...> class Tuple, class... T>
auto as(const Tuple<T...> &x, Rank<2>) -> decltype(void(get<0>(x))) {
    sharkkit_open("["), sharkkit_::members<0, sizeof...(T)>(x), sharkkit_close("]");
}
template <class T> auto as(const T &x, Rank<3>) -> decltype(void(x.begin()), void(x.size())) {
    sharkkit_::items(x.begin(), x.size(), !__is_class(typename T::value_type));
}
template <class T> auto as(const T &x, Rank<4>) -> decltype(void(sizeof(typename T::mapped_type))) {
    sharkkit_open("{\"\":"), sharkkit_::items(x.begin(), x.size(), 0), sharkkit_close("}");
}
template <class T> auto as(const T &x, Rank<4>) -> decltype(void(sizeof(typename T::container_type))) {
    struct Queue : T { static auto &inside(const T &x) { return x.*&Queue::c; } };
    sharkkit_::write(Queue::inside(x));
}
template <class T, sharkkit_size N> void as(const T (&x)[N], Rank<5>) { sharkkit_::items(x, N, 1); }
template <class T> auto as(const T &x, Rank<5>) -> decltype(x.sharkkit_write()) { x.sharkkit_write(); }
template <class T> void write(const T &x) { sharkkit_::as(x, Rank<5>()); }
template <class T> void write_at(const void *at) { sharkkit_::write(*(const T *)at); }
template <class T> sharkkit_writer *writer(const T *) { return write_at<T>; }
}
#endif
