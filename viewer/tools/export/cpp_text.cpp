#include "tools/export/cpp_text.hpp"

#include "platform/failure.hpp"
#include "scene/motion.hpp"
#include "scene/pose.hpp"
#include "text/ascii.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace graze::viewer {
namespace {

/// Keywords, lower-case macros, and the names that exported code uses. Those with an underscore need
/// no entry, as camelCase removes it.
constexpr std::string_view reservedWords =
    "alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const "
    "consteval constexpr constinit continue decltype default delete do double else enum explicit export "
    "extern false float for friend goto if import inline int long module mutable namespace new noexcept "
    "not nullptr operator or private protected public register requires return short signed sizeof static "
    "struct switch template this throw true try typedef typeid typename typeof union unsigned using "
    "virtual void volatile while xor "
    "assert errno far i386 interface linux near offsetof pascal small stderr stdin stdout unix "
    "glm graze main std";

/// What <cmath> and <cstdlib> declare outside any namespace, and so what GLM brings into every file.
/// Most also come with an f or an l after them.
constexpr std::string_view libraryWords =
    "a64l abort abs acos acosh alloca arc4random asin asinh atan atan2 atanh atexit atof atoi atol bsearch "
    "calloc canonicalize cbrt ceil clearenv copysign cos cosh div drand48 drem ecvt erand48 erf erfc exit "
    "exp exp10 exp2 expm1 fabs fadd fcvt fdim fdiv ffma finite floor fma fmax fmaximum fmaxmag fmin "
    "fminimum fminmag fmod fmul free frexp fromfp fsqrt fsub gamma gcvt getenv getloadavg getpayload getpt "
    "getsubopt grantpt hypot ilogb initstate iscanonical iseqsig isinf isnan issignaling iszero j0 j1 jn "
    "jrand48 l64a labs lcong48 ldexp ldiv lgamma llabs lldiv llogb llrint llround log log10 log1p log2 logb "
    "lrand48 lrint lround malloc mblen mbstowcs mbtowc mkdtemp mkstemp mktemp modf mrand48 nan nearbyint "
    "nextafter nextdown nexttoward nextup nrand48 pow pselect ptsname putenv qsort rand random realloc "
    "realpath remainder remquo rint round roundeven rpmatch scalb scalbln scalbn seed48 select setenv "
    "setstate signgam significand sin sincos sinh sqrt srand srand48 srandom strtod strtof strtol strtold "
    "strtoul system tan tanh tgamma timespec timeval totalorder trunc uint ulong unlockpt unsetenv ushort "
    "valloc wcstombs wctomb y0 y1 yn";

constexpr std::size_t maxIdentifierLength = 40;

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words(1);
    for (const char c : text) {
        if (isLower(c) || isUpper(c) || isDigit(c)) {
            words.back() += c;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    return words;
}

std::string_view scalarName(Precision precision) {
    return precision == Precision::Float32 ? "float" : "double";
}

std::string meshArguments(const Mesh<double>& mesh, Precision precision) {
    constexpr std::size_t mostListed = 1000;
    if (const std::size_t count = std::max(mesh.pointCount(), mesh.triangles().size()); count > mostListed) {
        throw Failure(fmt::format(
            "A test can list a mesh of at most {} points and triangles. Use Pair > Isolate first.",
            mostListed));
    }
    const auto pointText = [&](const auto& point) {
        return '{' + joined(point, ", ", [&](double value) { return cppNumber(value, precision); }) + '}';
    };
    const auto triangleText = [](const auto& corners) {
        return fmt::format("{{{}, {}, {}}}", corners[0], corners[1], corners[2]);
    };
    // Braces around a list of one would be taken for those of the list's own constructor.
    return fmt::format(
        "std::vector<graze::Vec3<{}>>{{{}}}, std::vector<std::array<std::uint32_t, 3>>{{{}}}, {}",
        scalarName(precision), joined(dataOf(mesh).points, ", ", pointText),
        joined(mesh.triangles(), ", ", triangleText), mesh.solid);
}

} // namespace

std::string cppNumber(double value, Precision precision) {
    if (!std::isfinite(value)) {
        return fmt::format("{}std::numeric_limits<{}>::{}()", value < 0 ? "-" : "", scalarName(precision),
                           std::isnan(value) ? "quiet_NaN" : "infinity");
    }
    const std::string text = shortestText(value, precision);
    return text + (text.find_first_of(".e") == std::string::npos ? ".0" : "") +
           (precision == Precision::Float32 ? "f" : "");
}

std::string cppString(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || (c == '?' && literal.back() == '?')) { // Two would start a trigraph.
            literal += {'\\', c};
        } else if (c >= ' ' && c <= '~') {
            literal += c;
        } else {
            literal += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
        }
    }
    return literal + '"';
}

std::string cppType(const Geometry& geometry, Precision precision) {
    std::string name(typeKey(kindOf(geometry)));
    name.front() = toUpper(name.front());
    const std::string type = fmt::format("graze::{}<{}>", name, scalarName(precision));
    return geometry.pose ? fmt::format("graze::Posed<{}, {}>", type, scalarName(precision)) : type;
}

std::string cppInitializer(const Geometry& geometry, Precision precision) {
    const auto listOf = [&](const auto& fields) {
        return joined(fields, ", ", [&](const Field& field) {
            std::string numbers;
            for (int i = 0; i < field.size(); ++i) {
                numbers += (i > 0 ? ", " : "") + cppNumber(field.get(geometry, i), precision);
            }
            return field.size() == 1 ? numbers : '{' + numbers + '}';
        });
    };
    std::string local = listOf(fieldsOf(kindOf(geometry)));
    if (const std::vector<Vec>* points = pointListOf(geometry)) {
        local = fmt::format("{{{}}}, {}", listOf(std::span(&fieldsOf(geometry)[0], points->size())), local);
    }
    if (const Mesh<double>* mesh = meshOf(geometry)) {
        local = meshArguments(*mesh, precision);
    }
    const std::span<const Field> pose = poseFieldsOf(geometry);
    if (pose.empty()) {
        return '{' + local + '}';
    }
    return fmt::format("{{{{{}}}, {{{}}}}}", local,
                       !geometry.pose->rows
                           ? listOf(pose)
                           : fmt::format(".position = {}, .rows = std::array<graze::Vec3<{}>, 3>{{{{{}}}}}",
                                         listOf(pose.first(1)), scalarName(precision),
                                         listOf(pose.subspan(1))));
}

std::string cppMotion(const Geometry& geometry, Precision precision) {
    const auto vector = [&](const Vec& v) {
        return fmt::format("graze::Vec3<{}>({}, {}, {})", scalarName(precision), cppNumber(v.x, precision),
                           cppNumber(v.y, precision), cppNumber(v.z, precision));
    };
    if (const auto& to = geometry.motion->to) {
        return fmt::format("{{.to = std::array{{{}}}}}", joined(*to, ", ", vector));
    }
    return '{' +
           joined(motionFieldsOf(geometry), ", ",
                  [&](const Field& field) {
                      return fmt::format("{} = {}", field.key.substr(field.key.find('.')),
                                         vector(field.vector(geometry)));
                  }) +
           '}';
}

std::string camelCase(std::string_view text) {
    std::string name;
    for (std::string word : wordsOf(text)) {
        if (name.empty()) {
            word.erase(word.begin(), std::ranges::find_if_not(word, isDigit));
        }
        if (std::ranges::none_of(word, isLower)) {
            std::ranges::transform(word, word.begin(), toLower);
        }
        if (!word.empty()) {
            word.front() = name.empty() ? toLower(word.front()) : toUpper(word.front());
            name += word;
        }
    }
    return name;
}

Identifiers::Identifiers(std::string_view code) {
    for (const std::string_view text : {reservedWords, code}) {
        for (std::string& word : wordsOf(text)) {
            taken_.insert(std::move(word));
        }
    }
}

Identifiers Identifiers::global() {
    Identifiers names(libraryWords);
    for (const std::string& word : wordsOf(libraryWords)) {
        names.taken_.insert({word + 'f', word + 'l'});
    }
    return names;
}

std::string Identifiers::make(std::string_view name, ShapeKind kind) {
    std::string stem = camelCase(name).substr(0, maxIdentifierLength);
    stem = stem.empty() ? typeKey(kind) : stem;
    if (taken_.insert(stem).second) {
        return stem;
    }
    // No stem has an underscore, so a numbered name is always free.
    const std::string plain = stem + "Shape";
    return taken_.insert(plain).second ? plain : fmt::format("{}_{}", stem, ++numbered_);
}

} // namespace graze::viewer
