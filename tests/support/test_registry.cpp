#include "support/test_registry.h"

#include <QTest>

#include <map>
#include <string>
#include <vector>

namespace carina::test {
namespace {

auto& registry() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

} // namespace

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> make) {
    return registry().emplace(name, std::move(make)).second;
}

int runTests(int argc, char** argv) {
    std::vector<char*> arguments(argv, argv + argc);
    std::string only;
    if (arguments.size() > 1 && registry().contains(arguments[1])) {
        only = arguments[1];
        arguments.erase(arguments.begin() + 1);
    }
    // After an uncaught exception, Qt Test's own handler of crashes never returns.
    std::string noHandler = "-nocrashhandler";
    arguments.push_back(noHandler.data());
    int failures = 0;
    for (const auto& [name, make] : registry()) {
        if (only.empty() || name == only) {
            failures += QTest::qExec(make().get(), static_cast<int>(arguments.size()), arguments.data());
        }
    }
    return failures == 0 ? 0 : 1;
}

QString failureCode(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        return QString::fromStdString(failure.diagnostic().code);
    }
    return {};
}

} // namespace carina::test
