clear_search: クリア
load_more: さらに表示
search_label: サイト内を検索
filters_label: フィルター
zero_results: 「[SEARCH_TERM]」は見つかりませんでした
many_results: 「[SEARCH_TERM]」の検索結果：[COUNT] 件
one_result: 「[SEARCH_TERM]」の検索結果：[COUNT] 件
alt_search: 「[SEARCH_TERM]」は見つかりませんでした。代わりに「[DIFFERENT_TERM]」の結果を表示しています
search_suggestion: 「[SEARCH_TERM]」は見つかりませんでした。次の語句をお試しください：
searching: 「[SEARCH_TERM]」を検索しています…
