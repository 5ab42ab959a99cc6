import java.io.*;
import java.util.Arrays;

class Main
{
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException
    {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean frozen(int[][] g, int r, int c)
    {
        return r >= 0 && c >= 0 && r < g.length && c < g.length && g[r][c] > 0;
    }

    static int[][] rotated(int[][] g, int b)
    {
        int[][] ret = new int[g.length][g.length];
        for (int r = 0; r < g.length; r++)
            for (int c = 0; c < g.length; c++)
                ret[r / b * b + c % b][c / b * b + b - 1 - r % b] = g[r][c];
        return ret;
    }

    static int[][] melted(int[][] g)
    {
        int[][] ret = new int[g.length][g.length];
        for (int r = 0; r < g.length; r++)
        {
            for (int c = 0; c < g.length; c++)
            {
                int near = 0;
                for (int d = 0; d < 4; d++)
                    if (frozen(g, r + DR[d], c + DC[d]))
                        near++;
                ret[r][c] = near >= 3 ? g[r][c] : Math.max(0, g[r][c] - 1);
            }
        }
        return ret;
    }

    static int dfs(int[][] g, boolean[][] seen, int r, int c)
    {
        if (!frozen(g, r, c) || seen[r][c])
            return 0;
        seen[r][c] = true;
        int size = 1;
        for (int d = 0; d < 4; d++)
            size += dfs(g, seen, r + DR[d], c + DC[d]);
        return size;
    }

    public static void main(String[] args) throws IOException
    {
        int side = 1 << next();
        int casts = next();
        int[][] sheet = new int[side][side];
        for (int[] row : sheet)
            for (int c = 0; c < side; c++)
                row[c] = next();

        while (casts-- > 0)
        {
            int[][] spun = rotated(sheet, 1 << next());
            //@ turn spun[r_][c_]
            sheet = melted(spun);
            //@ melt sheet[r_][c_]
        }

        boolean[][] seen = new boolean[side][side];
        int biggest = 0;
        for (int i = 0; i < side * side; i++)
            biggest = Math.max(biggest, dfs(sheet, seen, i / side, i % side));
        System.out.println(Arrays.stream(sheet).flatMapToInt(Arrays::stream).sum());
        System.out.println(biggest);
    }
}
