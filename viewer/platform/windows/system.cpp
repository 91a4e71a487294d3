#include "platform/system.hpp"

#include "platform/windows/environment.hpp"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>

namespace graze::viewer {

/// main's own arguments have lost the letters that the system's code page lacks.
std::vector<std::string> startProgram(int /*count*/, char** /*arguments*/) {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(codePage); });

    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) {
        const int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, nullptr, 0, nullptr, nullptr);
        std::string& text = arguments.emplace_back(static_cast<std::size_t>(size), '\0');
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, text.data(), size, nullptr, nullptr);
        text.pop_back();
    }
    LocalFree(static_cast<void*>(wide));
    return arguments;
}

void leaveOwnConsole() {
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1) {
        FreeConsole();
    }
}

bool hasDisplay() {
    return true;
}

Path homeFolder() {
    return folderIn(L"USERPROFILE");
}

Path configFolder() {
    return folderIn(L"APPDATA") / "Graze";
}

Path stateFolder() {
    return folderIn(L"LOCALAPPDATA") / "Graze";
}

} // namespace graze::viewer
