// The usual accepted solution to SPOJ QUEEN: breadth-first search whose rays stop at an earlier wave.

#include <algorithm>
#include <cstdio>
#include <cstring>

constexpr int WIDTH = 1002, WALL = -1, UNSEEN = 1 << 30;
constexpr int WAYS[] = {-WIDTH - 1, -WIDTH, -WIDTH + 1, -1, 1, WIDTH - 1, WIDTH, WIDTH + 1};

// A wall counts as nearer than any wave, so one comparison ends a ray.
static int distance[WIDTH * WIDTH], waiting[WIDTH * WIDTH];

static int search(int start, int goal) {
  int front = 0, back = 0;
  distance[waiting[back++] = start] = 0;
  while (front < back && distance[goal] == UNSEEN) {
    const int cell = waiting[front++], level = distance[cell];
    for (const int way : WAYS)
      for (int to = cell + way; distance[to] > level; to += way)
        if (distance[to] == UNSEEN) distance[waiting[back++] = to] = level + 1;
  }
  return distance[goal] == UNSEEN ? -1 : distance[goal];
}

int main() {
  int cases, rows, cols;
  char line[WIDTH];
  if (std::scanf("%d", &cases) != 1) return 1;
  while (cases-- > 0 && std::scanf("%d %d", &rows, &cols) == 2) {
    int start = 0, goal = 0;
    std::fill_n(distance, (rows + 2) * WIDTH, WALL);
    for (int row = 1; row <= rows && std::scanf("%1001s", line) == 1; ++row) {
      int* cells = distance + row * WIDTH + 1;
      for (int col = 0; col < cols; ++col) cells[col] = line[col] == 'X' ? WALL : UNSEEN;
      if (const char* at = std::strchr(line, 'S')) start = row * WIDTH + 1 + int(at - line);
      if (const char* at = std::strchr(line, 'F')) goal = row * WIDTH + 1 + int(at - line);
    }
    std::printf("%d\n", search(start, goal));
  }
}
