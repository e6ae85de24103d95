#include <iostream>
#include <string>

int main()
{
    int n = 0;
    std::cin >> n;

    std::string wall(n, '#');
    std::string row(n, '.');

    std::cout << wall << std::endl;
    for (int k = 1; k < n - 1; ++k) {
        row[0] = row[n - 1] = '#';
        row[k] = '#';
        row[n - 1 - k] = '#';
        std::cout << row << std::endl;
    }
    if (n > 1)
        std::cout << wall << std::endl;
}
