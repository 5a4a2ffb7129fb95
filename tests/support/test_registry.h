#pragma once

#include "base/diagnostic.h"

#include <QObject>
#include <QString>

#include <functional>
#include <memory>

// One executable holds many Qt Test classes, because linking one for each would double the build.
namespace carina::test {

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make);

// Runs every class, or the one that the first argument names; other arguments go to Qt Test.
int runTests(int argc, char** argv);

// The code of the Failure that `action` throws, or an empty string.
QString failureCode(const std::function<void()>& action);

} // namespace carina::test

#define CARINA_TEST(Class)                                                                                             \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        carina::test::registerTest(#Class, [] { return std::make_unique<Class>(); });
