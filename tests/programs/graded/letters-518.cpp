#include <iostream>

int main() {
    int n;
    std::cin >> n;
    for (int row = 1; row <= n; ++row) {
        char letter = 'A';
        for (int col = 1; col < n + row - 1; ++col) {
            if (col <= n - row) {
                std::cout << ' ';
            } else if (col < n) {
                std::cout << letter++;
            } else {
                std::cout << letter--;
            }
        }
        std::cout << std::endl;
    }
    return 0;
}
