#pragma once

#include <QTest>

#include <filesystem>
#include <string>

namespace carina::test {

// A model of tests/cases, by its name without the extension.
inline std::filesystem::path casePath(const std::string& name) {
    return std::filesystem::path(QFINDTESTDATA("../cases").toStdString()) / (name + ".tflite");
}

} // namespace carina::test
