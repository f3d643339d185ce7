#include "core/models/key_syntax.h"

#include "core/data/text.h"

#include <QStringList>

namespace benchscope {
namespace {

Result<qint64> parseInteger(const QString& text) {
    bool ok = false;
    const qint64 number = text.toLongLong(&ok);
    if (!ok) {
        return badInput(fill(Tr::tr("\"%1\" is not a whole number of at most 64 bits"), text));
    }
    return number;
}

Result<BoundValue> parseBoundValue(const QString& text) {
    const QString word = text.trimmed().toUpper();
    if (word == "MIN" || word == "MINVALUE") {
        return BoundValue{.kind = BoundValue::Kind::Min};
    }
    if (word == "MAX" || word == "MAXVALUE") {
        return BoundValue{.kind = BoundValue::Kind::Max};
    }
    const qint64 number = TRY(parseInteger(text));
    return BoundValue{.number = number};
}

Result<Bound> parseBound(const QString& text) {
    Bound bound;
    for (const QString& column : text.split(':')) {
        const auto value = TRY(parseBoundValue(column));
        if (!bound.empty() && bound.back().kind != BoundValue::Kind::Number && bound.back() != value) {
            return badInput(fill(Tr::tr("in the bound %1, every column after MIN or MAX must repeat it"), text));
        }
        bound.push_back(value);
    }
    return bound;
}

} // namespace

Result<KeyValue> parseKeyValue(const QString& text) {
    if (text.trimmed().toUpper() == "NULL") {
        return KeyValue();
    }
    const qint64 number = TRY(parseInteger(text));
    return KeyValue(number);
}

Result<Key> parseKey(const QString& text) {
    Key key;
    for (const QString& column : text.split(':')) {
        const auto value = TRY(parseKeyValue(column));
        key.push_back(value);
    }
    return key;
}

Result<KeyRange> parseKeyRange(const QString& text) {
    const QStringList ends = text.split("..");
    if (ends.size() != 2) {
        return badInput(fill(Tr::tr("\"%1\" is not a range; write it as LOWER..UPPER"), text));
    }

    const Bound lower = TRY(parseBound(ends[0]));
    const Bound upper = TRY(parseBound(ends[1]));
    if (lower.size() != upper.size()) {
        return badInput(fill(Tr::tr("the ends of the range %1 differ in their number of columns"), text));
    }
    if (lower >= upper) {
        return badInput(fill(Tr::tr("the range %1 is empty: its lower end must be below its upper end"), text));
    }
    return KeyRange{lower, upper};
}

} // namespace benchscope
