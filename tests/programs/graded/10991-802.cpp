#include <iostream>

int main()
{
    int count = 0;
    std::cin >> count;

    for (int i = 1; i <= count; i++)
    {
        for (int s = count; s > i; s--)
            std::cout << ' ';
        for (int t = 0; t < i; t++)
            std::cout << '* ';
        std::cout << '\n';
    }
    return 0;
}
