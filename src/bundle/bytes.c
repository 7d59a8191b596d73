#include "bundle/bytes.h"

#include <string.h>

#define OUI_SIZE 3

guint64 ibdr_bytes_get(const guint8 *bytes, size_t size)
{
	guint64 value = 0;

	for (size_t i = 0; i < size; i++)
		value = value << 8 | bytes[i];
	return value;
}

void ibdr_bytes_put(guint8 *bytes, size_t size, guint64 value)
{
	for (; size--; value >>= 8)
		bytes[size] = (guint8)value;
}

void ibdr_bytes_replace(ibdr_aliases *aliases, guint8 *bytes, size_t size)
{
	if (size == IBDR_MAC_SIZE) {
		ibdr_bytes_put(bytes, size, ibdr_alias_mac(aliases, ibdr_bytes_get(bytes, size)));
	} else if (size == IBDR_GUID_SIZE) {
		ibdr_bytes_put(bytes, size, ibdr_alias_guid(aliases, ibdr_bytes_get(bytes, size)));
	} else if (size == IBDR_GID_SIZE || size == IBDR_IPOIB_SIZE) {
		guint8 *gid = bytes + size - IBDR_GID_SIZE, *low = gid + IBDR_GUID_SIZE;
		guint64 prefix = ibdr_bytes_get(gid, IBDR_GUID_SIZE), suffix = ibdr_bytes_get(low, IBDR_GUID_SIZE);

		ibdr_bytes_put(low, IBDR_GUID_SIZE, ibdr_alias_suffix(aliases, prefix, suffix));
		ibdr_bytes_put(gid, IBDR_GUID_SIZE, ibdr_alias_prefix(aliases, prefix));
	} else {
		memset(bytes, 0, size);
	}
}

/* Of Mellanox and NVIDIA, then of Voltaire and of QLogic and Intel. */
static bool is_rdma_vendor(guint64 oui)
{
	static const guint32 known[] = { 0x0002c9, 0x00258b, 0x043f72, 0x08c0eb, 0x0c42a1, 0x1070fd, 0x1c34da,
					 0x248a07, 0x506b4b, 0x58a2e1, 0x7cfe90, 0x900a84, 0x946dae, 0x98039b,
					 0x9c0591, 0xa088c2, 0xb0cf0e, 0xb83fd2, 0xb8599f, 0xb8cef6, 0xe41d2d,
					 0xe8ebd3, 0xec0d9a, 0xf45214, 0xfc6a1c, 0x0008f1, 0x001175 };

	for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
		if (oui == known[i])
			return true;
	return false;
}

bool ibdr_number_is_address(const ibdr_aliases *aliases, guint64 value, size_t size)
{
	/* A simulator's GUIDs are small numbers, which also occur as such. */
	return is_rdma_vendor(value >> 8 * (size - OUI_SIZE)) ||
	       (value >> 32 &&
		(size == IBDR_MAC_SIZE ? ibdr_aliases_have_mac : ibdr_aliases_have_guid)(aliases, value));
}

bool ibdr_bytes_are_address(const ibdr_aliases *aliases, const guint8 *bytes, size_t size)
{
	if (size == IBDR_MAC_SIZE || size == IBDR_GUID_SIZE)
		return ibdr_number_is_address(aliases, ibdr_bytes_get(bytes, size), size);
	if (size < IBDR_GID_SIZE)
		return false;

	const guint8 *gid = bytes + size - IBDR_GID_SIZE;
	guint64 prefix = ibdr_bytes_get(gid, IBDR_GUID_SIZE),
		suffix = ibdr_bytes_get(gid + IBDR_GUID_SIZE, IBDR_GUID_SIZE);

	return prefix ? prefix == IBDR_LINK_LOCAL || ibdr_aliases_have_prefix(aliases, prefix) : suffix >> 32 == 0xffff;
}
