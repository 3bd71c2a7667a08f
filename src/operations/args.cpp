#include "operations/args.h"

#include "base/spelling.h"
#include "base/text.h"

#include <QJsonDocument>

namespace dd {

namespace {

bool hasType(const QJsonValue &value, Param::Type type)
{
    switch (type) {
    case Param::Flag: return value.isBool();
    case Param::Number: return value.toInteger(-1) >= 0;
    case Param::Amount: return value.isDouble() || value.isString();
    case Param::Issues:
    case Param::Words: {
        const QJsonArray items = value.toArray();
        return value.isArray() &&
               std::all_of(items.begin(), items.end(), [](const auto &item) { return item.isString(); });
    }
    case Param::Table: return value.isArray();
    case Param::Numbers:
        return std::ranges::all_of(value.toArray().toVariantList(), [](const QVariant &item) {
            return QJsonValue::fromVariant(item).toInteger(-1) >= 0;
        });
    default: return value.isString();
    }
}

/// Undefined unless the text is one JSON value.
QJsonValue jsonIn(const QString &text)
{
    const QJsonArray wrapped =
        QJsonDocument::fromJson('[' + text.trimmed().remove(QChar::ByteOrderMark).toUtf8() + ']').array();
    return wrapped.size() == 1 ? wrapped.first() : QJsonValue::Undefined;
}

/// From a list whose items are numbers, or texts such as "2" and "1, 3".
QJsonArray numbersIn(const QJsonArray &items)
{
    QJsonArray numbers;
    for (const auto &item : items) {
        for (const QString &part : item.isString() ? item.toString().split(u',') : QStringList())
            numbers << jsonIn(part);
        if (!item.isString())
            numbers << item;
    }
    return numbers;
}

QJsonValue asMeant(const QJsonValue &value, const Param &param)
{
    if (param.type == Param::Flag || param.type == Param::Number || param.type == Param::Table)
        return value.isString()
                   ? jsonIn(param.type == Param::Flag ? value.toString().toLower() : value.toString())
                   : value;
    if (!param.isList())
        return param.choices && value.isString() ? value.toString().toLower() : value;
    const QJsonValue inner = value.isString() ? jsonIn(value.toString()) : value;
    const QJsonArray items = inner.isArray() ? inner.toArray()
                             : value == ""   ? QJsonArray()
                                             : QJsonArray{value};
    return param.type == Param::Numbers ? numbersIn(items) : items;
}

tl::unexpected<Error> unknownArgument(const QString &name, std::span<const Param> params)
{
    QStringList names;
    std::ranges::transform(params, std::back_inserter(names), &Param::name);
    const QString meant = closestTo(name, names);
    const QString all =
        names.isEmpty() ? Msg::tr("It takes none.") : Msg::tr("The arguments are: %1.").arg(names.join(", "));
    return fail(ErrorCode::Usage, Msg::tr("There is no argument “%1”.").arg(shortened(name, 40)),
                meant.isEmpty() ? all : Msg::tr("Did you mean “%1”?").arg(meant) + u' ' + all);
}

/// Rows may name each other by number.
QJsonObject withNumbersAsNames(QJsonObject row, std::span<const Param> members)
{
    const auto asName = [](const QJsonValue &item) {
        return item.isDouble() ? item.toVariant().toString() : item;
    };
    for (const Param &member : members) {
        const QJsonValue value = row.value(member.name);
        QJsonArray names;
        for (const auto &item : value.toArray())
            names << asName(item);
        if (member.type == Param::Issue || member.type == Param::Issues)
            row.insert(member.name, value.isArray() ? names : asName(value));
    }
    return row;
}

Result<QJsonArray> checkRows(const Param &table, QJsonArray rows)
{
    const std::vector<Param> members = table.members();
    for (qsizetype i = 0; i < rows.size(); ++i) {
        if (!rows[i].isObject())
            return fail(ErrorCode::Usage, Msg::tr("“%1” must be a JSON list of objects.").arg(table.name));
        DD_TRY(rows[i], checkArguments(members, withNumbersAsNames(rows[i].toObject(), members))
                            .map_error([&](Error error) {
                                error.message = Msg::tr("In item %1 of “%2”: %3")
                                                    .arg(QString::number(i + 1), table.name, error.message);
                                return error;
                            }));
    }
    return rows;
}

QString typeWanted(Param::Type type)
{
    switch (type) {
    case Param::Flag: return Msg::tr("“%1” must be true or false.");
    case Param::Number: return Msg::tr("“%1” must be a whole number, 0 or more.");
    case Param::Issues:
    case Param::Words: return Msg::tr("“%1” must be a list of texts.");
    case Param::Numbers: return Msg::tr("“%1” must be a list of whole numbers.");
    case Param::Amount: return Msg::tr("“%1” must be a number.");
    case Param::Table: return Msg::tr("“%1” must be a JSON list of objects.");
    default: return Msg::tr("“%1” must be text.");
    }
}

} // namespace

std::optional<std::int64_t> Args::optionalNumber(const char *name) const
{
    return has(name) ? std::optional(number(name)) : std::nullopt;
}

std::optional<std::string> Args::optionalText(const char *name) const
{
    return has(name) ? std::optional(text(name)) : std::nullopt;
}

std::vector<std::string> Args::words(const char *name) const
{
    std::vector<std::string> all;
    for (const auto &item : value(name).toArray())
        all.push_back(item.toString().toStdString());
    return all;
}

std::optional<QString> Args::optionalString(const char *name) const
{
    return has(name) ? std::optional(string(name)) : std::nullopt;
}

Page Args::page(std::size_t defaultLimit) const
{
    const auto count = [this](const char *name, std::size_t fallback) {
        return has(name) ? std::min(static_cast<std::size_t>(number(name)), Page::Unlimited) : fallback;
    };
    return {count("limit", defaultLimit), count("offset", 0)};
}

std::vector<std::int64_t> Args::numbers(const char *name) const
{
    std::vector<std::int64_t> all;
    for (const auto &item : value(name).toArray())
        all.push_back(item.toInteger());
    return all;
}

std::vector<Args> Args::rows(const char *name) const
{
    std::vector<Args> all;
    for (const auto &row : value(name).toArray())
        all.emplace_back(row.toObject());
    return all;
}

Result<QJsonObject> checkArguments(std::span<const Param> params, QJsonObject arguments)
{
    const auto misuse = [](const QString &message) { return fail(ErrorCode::Usage, message); };
    for (const QString &name : arguments.keys()) {
        if (std::ranges::none_of(params,
                                 [&](const Param &param) { return name == QLatin1String(param.name); }))
            return unknownArgument(name, params);
    }
    for (const Param &param : params) {
        const QLatin1String name(param.name);
        if (!Args(arguments).has(param.name)) {
            if (param.isRequired())
                return misuse(Msg::tr("“%1” is required.").arg(name));
            continue;
        }
        QJsonValue value = asMeant(arguments.value(name), param);
        if (!hasType(value, param.type))
            return misuse(typeWanted(param.type).arg(name));
        if (const QStringList choices = QString(param.choices).split(u'|');
            param.choices && !choices.contains(value.toString()))
            return misuse(Msg::tr("“%1” must be one of: %2.").arg(name, choices.join(", ")));
        if (param.type == Param::Table) {
            DD_TRY(value, checkRows(param, value.toArray()));
        }
        arguments[name] = value;
    }
    return arguments;
}

} // namespace dd
