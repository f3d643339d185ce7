#include "tests/support/registry.h"

#include <QTest>

namespace benchscope::test {
namespace {

QMap<QString, TestMaker>& registeredTests() {
    static QMap<QString, TestMaker> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, TestMaker make) {
    registeredTests()[name] = std::move(make);
    return true;
}

int runNamedTest(QStringList arguments) {
    const TestMaker make = registeredTests().value(arguments.value(1));
    if (!make) {
        qCritical("Name one of these tests: %s", qPrintable(registeredTests().keys().join(", ")));
        return 2;
    }

    arguments.removeAt(1);
    return QTest::qExec(make().get(), arguments);
}

} // namespace benchscope::test
