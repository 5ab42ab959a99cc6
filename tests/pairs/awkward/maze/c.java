import java.util.*;

public class Main {
    static class Cell {
        int wall, people;
        boolean door;
    }

    static class Maze {
        final int size;
        final Cell[][] cells;
        int doorY, doorX, inside, steps;

        Maze(Scanner sc, int size, int people) {
            this.size = size;
            inside = people;
            cells = new Cell[size][size];
            for (Cell[] row : cells) {
                for (int x = 0; x < size; x++) {
                    row[x] = new Cell();
                    row[x].wall = sc.nextInt();
                }
            }
            for (int i = 0; i < people; i++) {
                cells[sc.nextInt() - 1][sc.nextInt() - 1].people++;
            }
            doorY = sc.nextInt() - 1;
            doorX = sc.nextInt() - 1;
            cells[doorY][doorX].door = true;
        }

        void run() {
            List<Cell> arrivals = new ArrayList<>();
            for (int y = 0; y < size; y++) {
                for (int x = 0; x < size; x++) {
                    Cell here = cells[y][x];
                    Cell to = cells[y + Integer.signum(doorY - y)][x];
                    if (to == here || to.wall > 0) to = cells[y][x + Integer.signum(doorX - x)];
                    if (to == here || to.wall > 0) continue;
                    arrivals.addAll(Collections.nCopies(here.people, to));
                    here.people = 0;
                }
            }
            steps += arrivals.size();
            for (Cell cell : arrivals) {
                if (cell.door) inside--;
                else cell.people++;
            }
        }

        boolean tryTurn(int top, int left, int len) {
            Deque<Cell> taken = new ArrayDeque<>();
            for (int x = left; x < left + len; x++) {
                for (int y = top + len - 1; y >= top; y--) taken.add(cells[y][x]);
            }
            if (taken.stream().noneMatch(c -> c.door)) return false;
            if (taken.stream().noneMatch(c -> c.people > 0)) return false;
            for (int y = top; y < top + len; y++) {
                for (int x = left; x < left + len; x++) {
                    Cell cell = taken.poll();
                    cells[y][x] = cell;
                    if (cell.wall > 0) cell.wall--;
                    if (cell.door) {
                        doorY = y;
                        doorX = x;
                    }
                }
            }
            return true;
        }

        void turn() {
            for (int len = 2; len <= size; len++)
                for (int y = 0; y + len <= size; y++)
                    for (int x = 0; x + len <= size; x++)
                        if (tryTurn(y, x, len)) return;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), k = sc.nextInt();
        Maze maze = new Maze(sc, n, m);
        for (int sec = 1; sec <= k && maze.inside > 0; sec++) {
            maze.run();
            maze.turn();
            //@ turn maze.cells[r_][c_].wall
        }
        System.out.println(maze.steps);
        System.out.println((maze.doorY + 1) + " " + (maze.doorX + 1));
    }
}
