import java.util.*;

public class Solution {
    static void turn(String[] gears, int chosen, int direction) {
        // Decide every gear's direction before any of them turns. Teeth 2 and 6 meet.
        // 돌리기 전에 모든 톱니바퀴의 방향부터 정합니다. 2번 톱니와 6번 톱니가 맞닿습니다.
        int count = gears.length;
        int[] directions = new int[count];
        directions[chosen] = direction;
        for (int i = chosen + 1; i < count; i++)
            if (gears[i - 1].charAt(2) != gears[i].charAt(6)) directions[i] = -directions[i - 1];
        for (int i = chosen - 1; i >= 0; i--)
            if (gears[i].charAt(2) != gears[i + 1].charAt(6)) directions[i] = -directions[i + 1];
        for (int i = 0; i < count; i++) {
            int top = (8 - directions[i]) % 8;
            gears[i] = gears[i].substring(top) + gears[i].substring(0, top);
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int cases = input.nextInt();
        for (int label = 1; label <= cases; label++) {
            int commands = input.nextInt();
            String[] gears = {"", "", "", ""};
            for (int tooth = 0; tooth < 32; tooth++) gears[tooth / 8] += input.next();
            for (int k = commands; k > 0; k--) turn(gears, input.nextInt() - 1, input.nextInt());
            int score = 0;
            for (int i = 0; i < 4; i++) score += (gears[i].charAt(0) - '0') << i;
            System.out.println("#" + label + " " + score);
        }
    }
}
