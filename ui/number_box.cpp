#include "ui/number_box.h"

#include "core/data/text.h"

#include <QRegularExpression>

namespace benchscope {
namespace {

/// A Japanese keyboard may type digits and marks of full width.
QString withDecimalPoint(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).trimmed().replace(u',', u'.');
}

} // namespace

NumberBox::NumberBox(double least, double most, int decimals) {
    setDecimals(decimals);
    setRange(least, most);
    setStepType(AdaptiveDecimalStepType);
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const {
    static const QRegularExpression number(R"(^-?\d*\.?\d*$)");
    const QString plain = withDecimalPoint(text);
    if (!plain.contains(number) || (plain.startsWith(u'-') && minimum() >= 0)) {
        return QValidator::Invalid;
    }

    bool isNumber = false;
    const double value = plain.toDouble(&isNumber);
    return isNumber && value >= minimum() && value <= maximum() ? QValidator::Acceptable : QValidator::Intermediate;
}

// Qt's own takes out the locale's group separator, and so would turn 1,5 into 15.
void NumberBox::fixup(QString& /*text*/) const {}

double NumberBox::valueFromText(const QString& text) const {
    return withDecimalPoint(text).toDouble();
}

QString NumberBox::textFromValue(double value) const {
    return exactNumber(value);
}

} // namespace benchscope
