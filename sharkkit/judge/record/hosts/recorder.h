/* What the copy of a C or C++ program calls. It includes nothing, so it takes no name from it. */
#ifdef __cplusplus
extern "C" {
#endif
typedef void shark_writer(const void *);
typedef __SIZE_TYPE__ shark_size;
/* An array comes with its own size, that of a row, and so on to that of an item. */
#define SHARK_VARIABLE const char *name, const void *at, shark_writer *write, \
    shark_size whole, shark_size first, shark_size second, shark_size third, shark_size fourth
struct shark_level {
    struct shark_level *outer, *before;
    int is_seen, is_call, is_running, loop, entry, passes, at, depth, height, base, count;
};
void shark_enter(struct shark_level *, int is_call, int loop, int is_main);
void shark_leave(struct shark_level *), shark_end(struct shark_level *);
void shark_step(struct shark_level *, int place);
void shark_keep(struct shark_level *, SHARK_VARIABLE), shark_field(SHARK_VARIABLE);
void shark_open(const char *), shark_close(const char *), shark_number(long long);
shark_size shark_list(shark_size length, shark_size row, int may_crop, int *is_table);
int shark_item(int is_table);
shark_writer shark_nothing, shark_char, shark_short, shark_int, shark_long, shark_longer;

#ifndef __cplusplus
#define SHARK_WRITER(x, ...) _Generic(x, __VA_ARGS__ _Bool: shark_char, char: shark_char, \
    signed char: shark_char, unsigned char: shark_char, short: shark_short, int: shark_int, \
    unsigned: shark_int, long: shark_long, long long: shark_longer, default: shark_nothing)
#else
}
#define SHARK_WRITER(x, ...) shark_::writer(&x)
namespace shark_ {
template <int N> struct Rank : Rank<N - 1> {};  // the highest overload that compiles is chosen
template <> struct Rank<0> {};
template <int> void get();  // so that get<0>(x) reads as a template's call
template <class T> void write(const T &x);

template <class T> auto length(const T &x, int) -> decltype(x.begin(), shark_size(x.size())) { return x.size(); }
template <class T, shark_size N> shark_size length(const T (&)[N], int) { return N; }
template <class T> shark_size length(const T &, long) { return 0; }

template <class I> void items(I item, shark_size count, int may_crop) {
    int is_table;
    count = shark_list(count, count ? shark_::length(*item, 0) : 0, may_crop, &is_table);
    for (; count-- && shark_item(is_table); ++item) shark_::write(*item);
    shark_close("]");
}
template <int I, int N, class T> void members(const T &x) {
    if constexpr (I < N) shark_item(0), shark_::write(get<I>(x)), shark_::members<I + 1, N>(x);
}
template <class T> void as(const T &, Rank<0>) { shark_nothing(0); }
template <class T> auto as(const T &x, Rank<1>) -> decltype(void(static_cast<long long>(x))) {
    if constexpr (__is_class(T)) shark_nothing(0);  // a conversion would run the program's code
    else if (T(static_cast<long long>(x)) != x) shark_nothing(0);  // a fraction
    else shark_number(static_cast<long long>(x));
}
template <template <class...> class Tuple, class... T>
auto as(const Tuple<T...> &x, Rank<2>) -> decltype(void(get<0>(x))) {
    shark_open("["), shark_::members<0, sizeof...(T)>(x), shark_close("]");
}
template <class T> auto as(const T &x, Rank<3>) -> decltype(void(x.begin()), void(x.size())) {
    shark_::items(x.begin(), x.size(), !__is_class(typename T::value_type));
}
template <class T> auto as(const T &x, Rank<4>) -> decltype(void(sizeof(typename T::mapped_type))) {
    shark_open("{\"\":"), shark_::items(x.begin(), x.size(), 0), shark_close("}");
}
template <class T> auto as(const T &x, Rank<4>) -> decltype(void(sizeof(typename T::container_type))) {
    struct Queue : T { static auto &inside(const T &x) { return x.*&Queue::c; } };
    shark_::write(Queue::inside(x));
}
template <class T, shark_size N> void as(const T (&x)[N], Rank<5>) { shark_::items(x, N, 1); }
template <class T> auto as(const T &x, Rank<5>) -> decltype(x.shark_write()) { x.shark_write(); }
template <class T> void write(const T &x) { shark_::as(x, Rank<5>()); }
template <class T> void write_at(const void *at) { shark_::write(*(const T *)at); }
template <class T> shark_writer *writer(const T *) { return write_at<T>; }
}
#endif
