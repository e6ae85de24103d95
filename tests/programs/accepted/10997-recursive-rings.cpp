#include <iostream>
#include <vector>
#include <string>
using namespace std;

void spiral(vector<string>& g, int n, int o) {
    int w = 4 * n - 3, h = 4 * n - 1;
    if (n == 1) {
        // 한가운데 세로줄
        for (int i = 0; i < 3; ++i) g[o + i][o] = '*';
        return;
    }
    for (int j = 0; j < w; ++j) g[o][o + j] = g[o + h - 1][o + j] = '*';
    for (int i = 0; i < h; ++i) g[o + i][o] = '*';
    for (int i = 2; i < h; ++i) g[o + i][o + w - 1] = '*';
    g[o + 2][o + w - 2] = '*';
    spiral(g, n - 1, o + 2);
}

int main() {
    int n;
    cin >> n;
    if (n == 1) {
        cout << "*\n";
        return 0;
    }
    vector<string> g(4 * n - 1, string(4 * n - 3, ' '));
    spiral(g, n, 0);
    g[1] = "*";
    for (size_t i = 0; i < g.size(); ++i) cout << g[i] << '\n';
    return 0;
}
