#pragma once

#include <QTest>

#include <filesystem>
#include <string>

namespace carina::test {

// A file of tests/cases. A TFLite model's name needs no extension.
inline std::filesystem::path casePath(const std::string& name) {
    const std::filesystem::path folder = QFINDTESTDATA("../cases").toStdString();
    return folder / (name.find('.') == std::string::npos ? name + ".tflite" : name);
}

} // namespace carina::test
