// Lesson files, their terms, and the working out of each step.
#include "formats/lesson/lesson_read.hpp"
#include "formats/lesson/lesson_write.hpp"
#include "fuzz/target.hpp"
#include "text/text.hpp"
#include "tools/lesson/check.hpp"

using namespace graze::fuzzing;
using namespace graze::viewer;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = decodeText(std::string(bytesOf(data, size)));
    if (const auto loaded = unlessRefused([&] { return readLesson({"lesson", text}); })) {
        const Lesson& lesson = *loaded->lesson;
        for (const std::string& fault : checkLesson(lesson)) {
            require(fault.starts_with("lesson:"), "a fault has its place");
        }
        const std::string longer = textWithStep(lesson, writeStep({}, loaded->scene, {}));
        require(readLesson({"longer", longer}).lesson->steps.size() == lesson.steps.size() + 1,
                "a step can be added to any lesson");
    }
    return 0;
}
