#include "operations/args.h"

#include "base/text.h"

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
    default: return value.isString();
    }
}

QString typeWanted(Param::Type type)
{
    switch (type) {
    case Param::Flag: return Msg::tr("“%1” must be true or false.");
    case Param::Number: return Msg::tr("“%1” must be a whole number, 0 or more.");
    case Param::Issues:
    case Param::Words: return Msg::tr("“%1” must be a list of texts.");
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

Result<> checkArguments(std::span<const Param> params, const QJsonObject &arguments)
{
    const auto misuse = [](const QString &message) { return fail(ErrorCode::Usage, message); };
    for (const QString &name : arguments.keys()) {
        if (std::ranges::none_of(params,
                                 [&](const Param &param) { return name == QLatin1String(param.name); }))
            return misuse(Msg::tr("There is no argument “%1”.").arg(shortened(name, 40)));
    }
    for (const Param &param : params) {
        const QLatin1String name(param.name);
        const QJsonValue value = arguments[name];
        if (value.isUndefined() || value.isNull()) {
            if (param.isRequired())
                return misuse(Msg::tr("“%1” is required.").arg(name));
        } else if (!hasType(value, param.type)) {
            return misuse(typeWanted(param.type).arg(name));
        } else if (const QStringList choices = QString(param.choices).split(u'|');
                   param.choices && !choices.contains(value.toString())) {
            return misuse(Msg::tr("“%1” must be one of: %2.").arg(name, choices.join(", ")));
        }
    }
    return {};
}

} // namespace dd
