#include "c64/puzzlescript/palette.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/games/puzzlescript/show/art.h"

namespace tileproof::c64 {
namespace {

constexpr Size kSprite{5, 5};
constexpr int kNone = -1;
/// Colours nearer than this are not told apart in the original either.
constexpr double kJustSeen = 4;

using Lab = std::array<double, 3>;
/// For each pixel, a place among the game's colours, or kNone.
using Pixels = std::vector<int>;

/// In CIELAB, where distance is near to how unlike colours look.
Lab labOf(std::uint32_t rgb) {
    const auto linear = [&](unsigned shift) { return std::pow((rgb >> shift & 0xFFU) / 255.0, 2.2); };
    const auto curve = [](double value) { return value > 0.008856 ? std::cbrt(value) : (7.787 * value) + 0.1379; };
    const auto mix = [&](double red, double green, double blue) {
        return curve((red * linear(16)) + (green * linear(8)) + (blue * linear(0)));
    };
    const double y = mix(0.2126, 0.7152, 0.0722);
    return {(116 * y) - 16, 500 * (mix(0.4339, 0.3762, 0.1899) - y), 200 * (y - mix(0.0177, 0.1095, 0.8728))};
}

double distance(const Lab& one, const Lab& other) {
    return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

/// As the eye judges a substitute: a duller or brighter shade of the right hue is better than a grey.
double errorOf(const Lab& wanted, const Lab& shown) {
    const double chroma = std::hypot(wanted[1], wanted[2]);
    const double duller = chroma - std::hypot(shown[1], shown[2]);
    const double across = std::hypot(wanted[1] - shown[1], wanted[2] - shown[2]);
    const double hue = std::sqrt(std::max(0.0, (across * across) - (duller * duller)));
    const double greyed = chroma - duller < kJustSeen ? std::max(0.0, chroma - 20) : 0;
    return greyed + std::hypot(wanted[0] - shown[0], duller / (1 + (0.02 * chroma)), hue / (1 + (0.004 * chroma)));
}

/// Chooses for each colour in turn, until none would change.
class Chooser {
public:
    explicit Chooser(const ps::Compiled& game) {
        const ps::Token* const backdrop = game.setting("background_color");
        add(game.hexOfColour(backdrop == nullptr ? "" : backdrop->text).value_or("#000000"));
        for (const ps::ObjectSyntax& object : game.syntax.objects) {
            Pixels& pixels = sprites_.emplace_back();
            for (const std::string& row : ps::pixelsOf(object)) {
                for (const char digit : row) {
                    const auto hex = digit == '.' ? std::nullopt : game.hexOfColour(object.colours[digit - '0']);
                    pixels.push_back(hex ? add(*hex) : kNone);
                }
            }
        }
        Pixels ground(kSprite.area(), 0);
        if (game.usualBackground) ground = over(sprites_[*game.usualBackground], ground);
        for (const Pixels& sprite : sprites_) seen_.push_back(over(sprite, ground));
        seen_.push_back(ground);
        weighEdges();
        weighMainColours();
        weighGround();

        constexpr int kRounds = 8;
        choices_.assign(colours_.size(), kNone);
        settle();
        for (int round = 0; round < kRounds && partLookalikes(round); ++round) settle();
    }

    [[nodiscard]] Sprites sprites() const {
        Sprites result{{}, low(choices_.front())};
        for (const Pixels& pixels : sprites_) {
            Picture& picture = result.pictures.emplace_back(kSprite);
            for (const Point pixel : kSprite.cells()) {
                const int colour = pixels[kSprite.indexOf(pixel)];
                picture[pixel] = colour == kNone ? kClear : low(choices_[colour]);
            }
        }
        return result;
    }

private:
    struct Colour {
        Lab lab;
        std::array<double, 16> errors{};
        /// By other colour, what it costs for the two to become one.
        std::map<int, double> clashes;
    };

    static Pixels over(const Pixels& sprite, Pixels ground) {
        for (std::size_t index = 0; index < ground.size(); ++index)
            ground[index] = sprite[index] == kNone ? ground[index] : sprite[index];
        return ground;
    }

    static int mainColourOf(const Pixels& pixels) {
        return std::ranges::max(
            pixels, {}, [&](int colour) { return colour == kNone ? 0 : std::ranges::count(pixels, colour); });
    }

    int add(const std::string& hex) {
        const auto [found, isNew] = places_.try_emplace(hex, static_cast<int>(colours_.size()));
        if (!isNew) return found->second;
        Colour& colour = colours_.emplace_back(Colour{labOf(std::stoul(hex.substr(1, 6), nullptr, 16))});
        for (std::size_t own = 0; own < kPalette.size(); ++own)
            colour.errors[own] = errorOf(colour.lab, labOf(kPalette[own]));
        return found->second;
    }

    [[nodiscard]] double apart(int one, int other) const {
        return distance(colours_[one].lab, colours_[other].lab);
    }

    void setClash(int one, int other, double cost) {
        double& held = colours_[one].clashes[other];
        colours_[other].clashes[one] = held = std::max(held, cost);
    }

    /// Colours that meet in a sprite, or at its edge, should stay two if they are plainly two.
    void weighEdges() {
        for (const Pixels& pixels : seen_) {
            for (const Point pixel : kSprite.cells()) {
                const int own = pixels[kSprite.indexOf(pixel)];
                const int beside = pixels[kSprite.indexOf({std::min(pixel.x + 1, 4), pixel.y})];
                const int below = pixels[kSprite.indexOf({pixel.x, std::min(pixel.y + 1, 4)})];
                for (const int other : {beside, below, seen_.back()[kSprite.indexOf(pixel)]}) {
                    if (other != own) setClash(own, other, std::clamp(1.5 * (apart(own, other) - 12), 0.0, 40.0));
                }
            }
        }
    }

    /// An object is known at a glance by its commonest colour.
    void weighMainColours() {
        std::set<int> mains;
        for (const Pixels& pixels : sprites_) mains.insert(mainColourOf(pixels));
        mains.erase(kNone);
        // Among many, some must share, and parting them would only lead each from its hue.
        const double most = std::min(24.0, 150.0 / static_cast<double>(mains.size() + 1));
        for (const int one : mains) {
            for (const int other : mains) {
                if (one < other) setClash(one, other, std::clamp(2 * (apart(one, other) - 12), 0.0, most));
            }
        }
    }

    /// The ground fills the picture, so its colour matters most, and specks in it should not catch the eye.
    void weighGround() {
        const Pixels& ground = seen_.back();
        const int main = mainColourOf(ground);
        auto& errors = colours_[main].errors;
        for (double& error : errors) error *= 2;
        const Lab shown = labOf(kPalette[std::ranges::min_element(errors) - errors.begin()]);
        for (const int speck : std::set(ground.begin(), ground.end())) {
            if (speck == main || 4 * std::ranges::count(ground, speck) > kSprite.area() || apart(speck, main) > 45)
                continue;
            for (std::size_t own = 0; own < kPalette.size(); ++own)
                colours_[speck].errors[own] += 0.9 * distance(shown, labOf(kPalette[own]));
        }
    }

    void settle() {
        constexpr int kMostPasses = 20;
        bool hasChanged = true;
        for (int pass = 0; pass < kMostPasses && std::exchange(hasChanged, false); ++pass) {
            for (std::size_t index = 0; index < colours_.size(); ++index) {
                // At first only the worse fit gives way, so that the better keeps its nearest colour.
                std::array<double, 16> costs = colours_[index].errors;
                for (const auto& [other, cost] : colours_[index].clashes) {
                    if (choices_[other] != kNone && (pass > 1 || yieldsTo(index, other)))
                        costs[choices_[other]] += cost;
                }
                const auto best = static_cast<int>(std::ranges::min_element(costs) - costs.begin());
                hasChanged = std::exchange(choices_[index], best) != best || pass < 2 || hasChanged;
            }
        }
    }

    [[nodiscard]] bool yieldsTo(std::size_t index, int other) const {
        return colours_[index].errors[choices_[other]] >= colours_[other].errors[choices_[other]];
    }

    /// Where two objects would look alike, makes it dearer for their most unlike colours to be one.
    bool partLookalikes(int round) {
        std::map<Pixels, std::vector<const Pixels*>> byLook;
        bool hasFound = false;
        for (const Pixels& pixels : seen_) {
            Pixels look = pixels;
            for (int& colour : look) colour = choices_[colour];
            for (const Pixels* const other : byLook[look]) {
                const auto unlikeness = [&](Point pixel) {
                    return apart(pixels[kSprite.indexOf(pixel)], (*other)[kSprite.indexOf(pixel)]);
                };
                const Point most = std::ranges::max(kSprite.cells(), {}, unlikeness);
                if (unlikeness(most) < kJustSeen) continue;
                setClash(pixels[kSprite.indexOf(most)], (*other)[kSprite.indexOf(most)], 50.0 * (round + 1));
                hasFound = true;
            }
            byLook[look].push_back(&pixels);
        }
        return hasFound;
    }

    std::map<std::string, int> places_;
    std::vector<Colour> colours_;
    std::vector<Pixels> sprites_;
    /// Each on the ground, and last the ground.
    std::vector<Pixels> seen_;
    std::vector<int> choices_;
};

}  // namespace

int distanceBetween(int colour, int other) {
    return static_cast<int>(distance(labOf(kPalette[colour]), labOf(kPalette[other])));
}

Sprites spritesOf(const ps::Compiled& game) {
    return Chooser(game).sprites();
}

}  // namespace tileproof::c64
