#pragma once

#include <QObject>

#include <functional>
#include <memory>

// Many tests share one program, because each program costs the compiler and clang-tidy more than a test in it does.
namespace benchscope::test {

using TestMaker = std::function<std::unique_ptr<QObject>()>;

bool registerTest(const char* name, TestMaker make);

/// Runs the test that the first argument names. Qt Test gets the others.
[[nodiscard]] int runNamedTest(QStringList arguments);

} // namespace benchscope::test

/// Ends a test's file, whose own names lie in the namespace `name`.
#define REGISTER_TEST(name, Class)                                                                                     \
    const bool name##_is_registered =                                                                                  \
        benchscope::test::registerTest(#name, [] { return std::make_unique<name::Class>(); });
