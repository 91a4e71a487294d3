#include "formats/import/vocabulary.hpp"

#include "formats/import/numeral.hpp"
#include "scene/shapes/shape_type.hpp"
#include "text/ascii.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <array>

namespace graze::viewer {
namespace {

using enum Meaning;

/// `list` has a space before and after each word.
bool among(std::string_view word, std::string_view list) {
    for (std::size_t at = list.find(word); !word.empty() && at != std::string_view::npos;
         at = list.find(word, at + 1)) {
        if (list[at - 1] == ' ' && list[at + word.size()] == ' ') {
            return true;
        }
    }
    return false;
}

struct Entry {
    Meaning meaning;
    std::size_t fewest; ///< Numbers in such a value.
    std::size_t most;
    std::string_view words;
};

constexpr std::size_t any = 1000;
constexpr std::array dictionary{
    Entry{
        Irrelevant, 1, any,
        " frame step tick iter iteration time dt t id index idx line pid thread breakpoint count mass margin "
        "force color colour uv flags layer mask dtype shape weight "},
    Entry{Irrelevant, 2, any, " vel velocity "},
    Entry{Storage, 1, any, " data floats array storage elements elems value values coords el f val "},
    Entry{Place, 2, 4,
          " position pos p point pt location loc translation origin orig org o ro center centre ctr "},
    Entry{Vertex, 2, 4, " a b c vertex vertices verts vert points corner corners "},
    Entry{End, 2, 4, " start from begin source end to target tip apex base top bottom "},
    Entry{Direction, 2, 4, " direction dir d rd axis up "},
    Entry{Normal, 2, 4, " normal n norm nrm "},
    Entry{Offset, 1, 1, " w d constant distance dist offset "},
    Entry{Radius, 1, 1, " radius r rad diameter "},
    Entry{Min, 2, 4, " min mins minimum lower lo low bmin "},
    Entry{Max, 2, 4, " max maxs maximum upper hi high bmax "},
    Entry{Size, 2, 4,
          " size sizes s extent extents half halfsize halfextents dimensions dims widths lengths radii "},
    Entry{Height, 1, 1, " height h halfheight length "},
    Entry{Rotation, 3, 12, " rotation rot orientation quaternion quat q basis axes euler "},
    Entry{Rotation, 9, 9, " r matrix mat m "},
    Entry{Scale, 1, 3, " scale scaling "},
    Entry{Transform, 12, 16, " transform matrix mat m world model pose xf xform tm t "},
};

bool startsWord(std::string_view name, std::size_t i) {
    if (isDigit(name[i]) != isDigit(name[i - 1])) {
        return true;
    }
    const bool lowerFollows = i + 1 < name.size() && name[i + 1] >= 'a' && name[i + 1] <= 'z';
    return isUpper(name[i]) && (!isUpper(name[i - 1]) || lowerFollows); // The M of AABBMin.
}

Meaning lookUp(std::string_view word, std::size_t count) {
    Meaning found = Unknown;
    for (const Entry& entry : dictionary) {
        if (count >= entry.fewest && count <= entry.most && among(word, entry.words)) {
            found = entry.meaning;
        }
    }
    return found;
}

} // namespace

std::vector<std::string> wordsOf(std::string_view name) {
    constexpr std::size_t longestWorthReading = 200;
    name.remove_prefix(name.size() - std::min(name.size(), longestWorthReading));
    std::vector<std::string> words;
    bool inWord = false;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        const bool belongs = c != '_' && (isNameLetter(c) || isDigit(c));
        if (belongs && (!inWord || startsWord(name, i))) {
            words.emplace_back();
        }
        if (belongs) {
            words.back() += isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
        }
        inWord = belongs;
    }
    if (words.size() > 1 && words[0] == "m" && !isDigit(words[1][0])) {
        words.erase(words.begin());
    }
    return words;
}

bool hasWord(std::string_view name, std::initializer_list<std::string_view> words) {
    const std::vector<std::string> own = wordsOf(name);
    return std::ranges::find_first_of(own, words) != own.end();
}

Meaning meaningOf(std::string_view name, std::size_t count) {
    std::vector<std::string> words = wordsOf(name);
    // Words that only qualify the one before: lowerBound, rayFromWorld, minPoint, Scale3D.
    while (words.size() > 1 && (among(words.back(), " bound world local ws vec vector ") ||
                                (among(words.back(), " point pos position corner pt ") &&
                                 among(words[words.size() - 2], " min max start end from to ")) ||
                                (words.back() == "d" && isDigit(words[words.size() - 2][0])))) {
        words.pop_back();
    }
    const bool numbered = words.size() > 1 && isDigit(words.back()[0]);
    if (numbered) {
        words.pop_back();
    }
    if (words.empty()) {
        return Unknown;
    }
    const bool isVector = count >= 2 && count <= 4;
    if (isVector && numbered && among(words.back(), " p v pt point pos ")) {
        return Vertex;
    }
    const Meaning last = lookUp(words.back(), count);
    // In centerA and radiusB the letter tells two shapes apart.
    if (words.size() > 1 && among(words.back(), " a b c ")) {
        const Meaning before = lookUp(words[words.size() - 2], count);
        if (before > Storage && !among(words[words.size() - 2], " p point pt ")) {
            return before;
        }
    }
    return last;
}

std::optional<std::string_view> likelyName(std::string_view name, std::size_t count) {
    const std::vector<std::string> words = wordsOf(name);
    if (words.empty() || meaningOf(name, count) != Unknown) {
        return std::nullopt;
    }
    constexpr std::size_t shortest = 5; // Most short words are a slip away from another.
    std::vector<std::string_view> known;
    for (const Entry& entry : dictionary) {
        const bool fits = entry.meaning > Storage && count >= entry.fewest && count <= entry.most;
        for (std::string_view rest = fits ? entry.words.substr(1) : ""; !rest.empty();) {
            const std::string_view word = rest.substr(0, rest.find(' '));
            known.insert(known.end(), word.size() >= shortest ? 1 : 0, word);
            rest.remove_prefix(word.size() + 1);
        }
    }
    return suggestion(words.back(), known);
}

Meaning meaningOfType(std::string_view type, std::size_t count) {
    if (count == 4 && hasWord(type, {"quat", "dquat", "qua", "quaternion", "quaternionf", "quaterniond"})) {
        return Rotation;
    }
    if (count >= 9 && hasWord(type, {"mat", "dmat", "matrix", "basis", "transform", "affine"})) {
        return count == 9 ? Rotation : (count == 12 || count == 16 ? Transform : Unknown);
    }
    return Unknown;
}

int rankOf(std::string_view name) {
    const std::vector<std::string> words = wordsOf(name);
    if (words.empty()) {
        return 0;
    }
    if (words.back().size() == 1) {
        return words.back()[0];
    }
    return hasWord(name, {"end", "to", "target", "tip", "top", "apex"}) ? 1 : 0;
}

int momentOf(std::string_view name) {
    int moment = 0;
    for (const std::string& word : wordsOf(name)) {
        if (among(word, " prev previous old last from start begin initial before ")) {
            moment = -1;
        } else if (among(word, " next new to end final after cur curr current ")) {
            moment = 1;
        }
    }
    return moment;
}

bool namesTimeStep(std::string_view name) {
    const std::vector<std::string> words = wordsOf(name);
    const std::string two = words.size() > 1 ? words[words.size() - 2] + words.back() : "";
    constexpr std::string_view known = " dt timestep deltatime deltat timedelta deltaseconds Δt ";
    return !words.empty() && (among(words.back(), known) || among(two, known)) &&
           !hasWord(name, {"inv", "max", "min"});
}

std::optional<double> unitsPerSecond(std::string_view text) {
    const std::string_view unit(text.begin(), std::ranges::find_if_not(text, isNameLetter));
    constexpr std::array<std::pair<std::string_view, double>, 4> units{
        {{" s sec seconds ", 1}, {" ms msec milliseconds ", 1e3}, {" us µs ", 1e6}, {" ns ", 1e9}}};
    const auto found =
        std::ranges::find_if(units, [&](const auto& entry) { return among(unit, entry.first); });
    return found == units.end() ? std::nullopt : std::optional(found->second);
}

std::optional<ShapeKind> kindNamedIn(std::string_view text) {
    std::optional<ShapeKind> named;
    const std::vector<std::string> words = wordsOf(text);
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string twoWords = i > 0 ? words[i - 1] + words[i] : ""; // HalfSpace
        // A capsule's cylinder height names no cylinder.
        const bool isPart =
            i + 1 < words.size() && words[i] == "cylinder" && among(words[i + 1], " height half ");
        for (const ShapeKind kind : allShapeKinds) {
            // A point is often only what another shape is made of: Triangle<Point>, sphere.point.
            if ((among(words[i], typeOf(kind).words) || among(twoWords, typeOf(kind).words)) && !isPart &&
                (!isPoint(kind) || !named)) {
                named = kind;
            }
        }
    }
    return named;
}

bool isTypeWord(std::string_view word) {
    const std::vector<std::string> words = wordsOf(word);
    const bool isMember =
        word.find('.') != std::string_view::npos && !word.starts_with("np.") && !word.starts_with("THREE.");
    if (words.empty() || word.find("::") != std::string_view::npos) {
        return true;
    }
    const bool isSized =
        words.size() > 1 && among(words[0], " vec dvec vector ") && isDigit(words[1][0]); // Vec3A
    if (isMember || (!isSized && meaningOf(word, 3) > Storage)) {
        return false;
    }
    return word == "f32" || word == "f64" || std::ranges::any_of(words, [](const std::string& part) {
               return among(
                   part,
                   " vec dvec vector xmfloat float double real const auto new let var tensor np three ");
           });
}

std::optional<Precision> precisionOfType(std::string_view word) {
    // The 3d of Aabb3d is its dimension.
    const bool isEigenDouble =
        word.ends_with("3d") && (!kindNamedIn(word) || hasWord(word, {"point", "aligned"}));
    if (word == "f64" || word.ends_with("float64") || isEigenDouble || word.starts_with("DVec") ||
        hasWord(word, {"double", "dvec", "dmat", "dquat"})) {
        return Precision::Float64;
    }
    if (word == "f32" || word.ends_with("3f") || hasWord(word, {"float", "floats", "vec", "xmfloat"})) {
        return Precision::Float32;
    }
    return std::nullopt;
}

Component componentOf(std::string_view name) {
    constexpr std::string_view axes = "xyzw";
    if (name.size() > 3 && name.ends_with(']') && name[name.size() - 3] == '[') {
        const int index = name[name.size() - 2] - '0';
        return {index >= 0 && index <= 3 ? index : -1, std::string(name.substr(0, name.size() - 3)), false};
    }
    const std::vector<std::string> words = wordsOf(name);
    if (words.empty()) {
        return {};
    }
    const std::string& last = words.back();
    if (last.size() == 1 && axes.find(last[0]) != std::string_view::npos) {
        const std::string_view stem = name.substr(0, name.find_last_of("xyzwXYZW"));
        return {static_cast<int>(axes.find(last[0])),
                std::string(stem.substr(0, stem.find_last_not_of("._->") + 1))};
    }
    if (words.size() == 2 && words[0].size() == 1 && axes.find(words[0][0]) != std::string_view::npos) {
        return {static_cast<int>(axes.find(words[0][0])), (isDigit(last[0]) ? "p" : "") + last}; // x1, x_min
    }
    if (words.size() == 1 && axes.find(last.back()) != std::string_view::npos) {
        const std::string stem = last.substr(0, last.size() - 1);
        if (among(stem, " a b c d n o p q v min max pos dir ")) { // cx, nx, minx
            return {static_cast<int>(axes.find(last.back())), stem};
        }
    }
    if (words.size() == 1 && axes.find(last[0]) != std::string_view::npos &&
        among(last.substr(1), " min max ")) {
        return {static_cast<int>(axes.find(last[0])), last.substr(1)};
    }
    return {};
}

} // namespace graze::viewer
