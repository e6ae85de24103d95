"""The byeol command, as `python -m byeol`. This package has nothing to import."""
