#include <iostream>

int main()
{
    int line;
    std::cin >> line;

    int total = line * 2 - 1;

    for (int i = 0; i < line; ++i)
    {
        for (int s = 0; s < i; ++s)
            std::cout << ' ';
        for (int s = i; s < total; ++s)
            std::cout << '*';
        std::cout << '\n';
    }
    return 0;
}
