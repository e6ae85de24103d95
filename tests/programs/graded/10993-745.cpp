#include <iostream>
#include <string>
#include <vector>

std::vector<std::string> paper;

void draw(int level, int base, int mid, int dir) {
    if (level == 0) return;
    int h = (1 << level) - 1;
    for (int x = mid - h + 1; x < mid + h; x++)
        paper[base][x] = '*';
    for (int k = 0; k < h; k++) {
        paper[base + k * dir][mid - (h - 1 - k)] = '*';
        paper[base + k * dir][mid + (h - 1 - k)] = '*';
    }
    draw(level - 1, base + h / 2 * dir, mid, -dir);
}

int main() {
    int n;
    std::cin >> n;
    int h = (1 << n) - 1;
    paper.assign(h, std::string(2 * h - 1, ' '));
    draw(n, h - 1, h - 1, -1);
    for (int i = 0; i < h; i++) {
        int last = paper[i].rfind('*');
        std::cout << paper[i].substr(0, last + 1) << "\n";
    }
    return 0;
}
