#include <iostream>
#include <string>

int main()
{
    int N;
    std::cin >> N;
    int blank = N - 1;
    int star = 1;

    for (int i = 0; i < N; ++i)
    {
        std::cout << std::string(blank, ' ') << std::string(star, '*') << '\n';
        blank--;
        star += 2;
    }
    for (int i = 0; i < N; ++i)
    {
        std::cout << std::string(blank, ' ') << std::string(star, '*') << '\n';
        blank++;
        star -= 2;
    }
}
