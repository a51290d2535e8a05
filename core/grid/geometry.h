#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tileproof {

enum class Direction : std::uint8_t { North, East, South, West };

inline constexpr std::array kDirections{Direction::North, Direction::East, Direction::South, Direction::West};

constexpr int indexOf(Direction direction) {
    return static_cast<int>(direction);
}

constexpr Direction turned(Direction direction, int quartersClockwise) {
    return static_cast<Direction>((indexOf(direction) + quartersClockwise) & 3);
}

constexpr Direction opposite(Direction direction) {
    return turned(direction, 2);
}

constexpr std::string_view nameOf(Direction direction) {
    return std::array<std::string_view, 4>{"north", "east", "south", "west"}[indexOf(direction)];
}

/// A cell: x grows east and y south. Points sort in reading order.
struct Point {
    int x = 0;
    int y = 0;

    constexpr bool operator==(const Point&) const = default;
    constexpr std::strong_ordering operator<=>(const Point& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
};

constexpr Point operator+(Point cell, Direction direction) {
    constexpr std::array kEastward{0, 1, 0, -1};
    constexpr std::array kSouthward{-1, 0, 1, 0};
    return {cell.x + kEastward[indexOf(direction)], cell.y + kSouthward[indexOf(direction)]};
}

/// Along the axes, through whatever is in the way.
int stepsBetween(Point one, Point other);
/// 0 if there are no others.
int stepsToNearest(Point cell, std::span<const Point> others);

/// "3,4".
std::optional<Point> parsePoint(std::string_view text);
std::string toText(Point cell);

struct Size {
    int width = 0;
    int height = 0;

    constexpr bool operator==(const Size&) const = default;
    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr bool contains(Point cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    [[nodiscard]] constexpr int indexOf(Point cell) const { return (cell.y * width) + cell.x; }
    [[nodiscard]] constexpr Point pointAt(int index) const { return {index % width, index / width}; }

    /// Every cell, in reading order.
    [[nodiscard]] std::vector<Point> cells() const {
        std::vector<Point> all(area());
        for (int index = 0; index < area(); ++index) all[index] = pointAt(index);
        return all;
    }
};

template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& fill = {}) : size_(size), values_(size.area(), fill) {}

    bool operator==(const Grid&) const = default;
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const std::vector<T>& values() const { return values_; }
    const T& operator[](Point cell) const { return values_[size_.indexOf(cell)]; }
    T& operator[](Point cell) { return values_[size_.indexOf(cell)]; }

private:
    Size size_;
    std::vector<T> values_;
};

}  // namespace tileproof
