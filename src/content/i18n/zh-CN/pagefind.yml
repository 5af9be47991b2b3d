clear_search: 清除
load_more: 加载更多结果
search_label: 站内搜索
filters_label: 筛选
zero_results: 没有找到“[SEARCH_TERM]”
many_results: 找到 [COUNT] 条与“[SEARCH_TERM]”相关的结果
one_result: 找到 [COUNT] 条与“[SEARCH_TERM]”相关的结果
alt_search: 没有找到“[SEARCH_TERM]”，以下是“[DIFFERENT_TERM]”的结果
search_suggestion: 没有找到“[SEARCH_TERM]”。可以试试：
searching: 正在搜索“[SEARCH_TERM]”…
