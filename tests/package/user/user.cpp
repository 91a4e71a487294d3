#include <graze/exact.hpp>
#include <graze/graze.hpp>

#include <iostream>

int main() {
    const graze::Point<float> point{{3, 4, 0}};
    const graze::Sphere<float> ball{{0, 0, 0}, 1};
    std::cout << graze::distance(point, ball) << ' ' << graze::exact::distanceSquared(point, ball) << '\n';
}
