#pragma once

#include "core/data/result.h"

#include <QTest>

#include <cmath>

/// Fails the test with the error's sentence unless `result` holds a value.
#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto& checkedResult = (result);                                                                          \
        QVERIFY2(checkedResult.has_value(), checkedResult ? "" : qPrintable(checkedResult.error().sentence()));        \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString checkedText = QString(text);                                                                     \
        QVERIFY2(checkedText.contains(part), qPrintable(checkedText));                                                 \
    } while (false)

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const double checkedActual = (actual);                                                                         \
        const double checkedExpected = (expected);                                                                     \
        QVERIFY2(std::abs(checkedActual - checkedExpected) <= (tolerance),                                             \
                 qPrintable(QStringLiteral("%1 is not near %2").arg(checkedActual).arg(checkedExpected)));             \
    } while (false)
