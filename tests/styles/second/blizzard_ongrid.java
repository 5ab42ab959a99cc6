import java.awt.Point;
import java.util.*;

public class Main {

  private int size;
  private int[][] arr;
  private Point[] route;
  private final int[] bombed = new int[4];

  public static void main(String[] args) {
    new Main().solution(new Scanner(System.in));
  }

  private void solution(Scanner scan) {
    size = scan.nextInt();
    int magic = scan.nextInt();
    arr = new int[size + 1][size + 1];
    for (int y = 1; y <= size; y++) {
      for (int x = 1; x <= size; x++) {
        arr[y][x] = scan.nextInt();
      }
    }
    makeRoute();
    for (int i = 0; i < magic; i++) {
      throwIce(scan.nextInt(), scan.nextInt());
      //@ shatter arr[r_ + 1][c_ + 1]
      do {
        pull();
      } while (boom());
      //@ explode arr[r_ + 1][c_ + 1]
      change();
      //@ transform arr[r_ + 1][c_ + 1]
    }
    System.out.println(bombed[1] + 2 * bombed[2] + 3 * bombed[3]);
  }

  // numbered from the corner inwards, ring by ring
  private void makeRoute() {
    route = new Point[size * size];
    int no = size * size - 1;
    for (int lo = 1, hi = size; lo < hi; lo++, hi--) {
      for (int x = lo; x < hi; x++) route[no--] = new Point(x, lo);
      for (int y = lo; y < hi; y++) route[no--] = new Point(hi, y);
      for (int x = hi; x > lo; x--) route[no--] = new Point(x, hi);
      for (int y = hi; y > lo; y--) route[no--] = new Point(lo, y);
    }
    route[0] = new Point(size / 2 + 1, size / 2 + 1);
  }

  private int get(int no) {
    return no < route.length ? arr[route[no].y][route[no].x] : 0;
  }

  private void set(int no, int value) {
    arr[route[no].y][route[no].x] = value;
  }

  private void throwIce(int dir, int dist) {
    int mid = route[0].x;
    for (int k = 1; k <= dist; k++) {
      switch (dir) {
        case 1:
          arr[mid - k][mid] = 0;
          break;
        case 2:
          arr[mid + k][mid] = 0;
          break;
        case 3:
          arr[mid][mid - k] = 0;
          break;
        default:
          arr[mid][mid + k] = 0;
      }
    }
  }

  private void pull() {
    int blank = 1;
    for (int no = 1; no < route.length; no++) {
      int value = get(no);
      if (value != 0) {
        set(no, 0);
        set(blank++, value);
      }
    }
  }

  private int runLength(int from) {
    int len = 1;
    while (get(from + len) == get(from)) len++;
    return len;
  }

  private boolean boom() {
    boolean flag = false;
    int no = 1;
    while (get(no) != 0) {
      int len = runLength(no);
      if (len >= 4) {
        flag = true;
        bombed[get(no)] += len;
        for (int k = 0; k < len; k++) set(no + k, 0);
      }
      no += len;
    }
    return flag;
  }

  private void change() {
    Deque<Integer> made = new LinkedList<>();
    for (int no = 1; get(no) != 0; no += runLength(no)) {
      made.add(runLength(no));
      made.add(get(no));
    }
    for (int no = 1; no < route.length; no++) {
      set(no, made.isEmpty() ? 0 : made.poll());
    }
  }
}
